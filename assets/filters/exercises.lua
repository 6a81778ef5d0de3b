-- An .exercise div: a prompt, starter code, up to two hints and a solution.
local common = require("common")
local html, join = common.html, common.join
local M = {}

--- The parts of an exercise, checked. The div itself is left as it was.
function M.parse(original)
  local div = original:clone()
  local starters, hints, solutions = common.take(div, "starter"), common.take(div, "hint"), common.take(div, "solution")
  local checker, name = div.attributes.checker, div.attributes["function"]
  if #starters ~= 1 or #solutions ~= 1 then
    common.fail(div, "needs one {.python .starter} code block and one ::: solution block")
  elseif #hints > 2 then
    common.fail(div, "has more than two hints")
  elseif not name or not pandoc.List(common.read_build_file("checkers.json")):includes(checker) then
    common.fail(div, 'needs function="..." and a checker="..." that costfn.lab exports')
  end
  -- A blank line inside a function is a place to type. An author's editor may have trimmed its spaces.
  starters[1].text = starters[1].text:gsub("\n *\n( +)", "\n%1\n%1")
  return {
    prompt = div.content, starter = starters[1], hints = hints, solution = solutions[1].content,
    checker = checker, name = name,
  }
end

--- The ids in each chapter that has one of Quarto's #exr- blocks, which are numbered apart from ours.
function M.beside_quartos(doc)
  local found, ids, has_quartos = {}, {}, false
  local function end_chapter()
    for _, id in ipairs(ids) do
      found[id] = has_quartos
    end
    ids, has_quartos = {}, false
  end
  doc:walk({
    traverse = "topdown",
    Header = function(header)
      return header.level == 1 and end_chapter() or nil
    end,
    Div = function(div)
      table.insert(ids, div.identifier)
      has_quartos = has_quartos or div.identifier:match("^exr%-") ~= nil
    end,
  })
  end_chapter()
  return found
end

function M.reveals(exercise)
  local blocks = pandoc.Blocks({})
  for index, hint in ipairs(exercise.hints) do
    blocks:extend(common.details("hint", "Hint " .. index, hint.content))
  end
  return join(blocks, common.details("solution", "Show a solution", exercise.solution))
end

local KEYS = '<p class="editor-keys needs-js" id="%s-keys">Tab indents. To leave the editor, press Escape and then Tab.</p>'
local CONTROLS = [[<div class="lab-controls needs-js">
<button type="button" name="edit">Edit</button>
<button type="button" name="run">Run</button>
<button type="button" name="check" class="primary">Check</button>
<button type="button" name="stop" disabled>Stop</button>
<button type="button" name="reset">Reset</button>
<button type="button" name="undo" hidden>Undo reset</button>
<div class="lab-status" role="status" aria-atomic="false"><p class="editor-status"></p><p class="python-status"></p></div></div>
<div class="lab-results needs-js">
<progress hidden aria-label="Downloading Python"></progress>
<p class="out-of-date" role="status"></p>
<div class="feedback" role="status"></div>
<details class="shown-run" hidden><summary>What your code did on this case</summary>
<div class="worked" tabindex="0" role="group" aria-label="Your run, and the case worked by hand"></div></details>
<details class="other-runs" hidden><summary>Your code on other numbers</summary>
<pre class="printed" hidden tabindex="0" role="group" aria-label="Printed output"></pre>
<div class="lab-curve panels" hidden></div></details>
<details class="versions" hidden><summary>Earlier versions</summary><ul></ul></details></div>]]

function M.render(div, label)
  local exercise = M.parse(div)
  if not common.is_html then
    local answer = pandoc.Blocks({})
    for index, hint in ipairs(exercise.hints) do
      answer:insert(pandoc.Para({ pandoc.Emph("Hint " .. index .. "."), " " } .. pandoc.utils.blocks_to_inlines(hint.content)))
    end
    return common.printed_task(div.identifier, label, join(exercise.prompt, exercise.starter), join(answer, exercise.solution))
  end
  local content = join(
    html('<p class="task-label">%s <span class="task-state"></span></p>', label),
    exercise.prompt, common.div("code-box", exercise.starter), html(KEYS, div.identifier), html(CONTROLS),
    M.reveals(exercise)
  )
  return pandoc.Div(content, pandoc.Attr(div.identifier, { "exercise" }, common.sorted({
    role = "group", ["aria-label"] = label, ["data-checker"] = exercise.checker,
    ["data-function"] = exercise.name, ["data-starter"] = exercise.starter.text,
  })))
end

return M
