-- An .exercise div: a prompt, starter code, up to two hints, a solution and example calls.
local common = require("common")
local html, join = common.html, common.join
local M = { by_id = {} } -- Those rendered so far, for the notebook.

-- The exercises above the one in hand: each one's function, and the code of its solution.
local solved = pandoc.List()

local function python_in(blocks)
  local code = pandoc.List()
  blocks:walk({
    CodeBlock = function(block)
      if block.classes:includes("python") then
        code:insert(block.text)
      end
    end,
  })
  return table.concat(code, "\n")
end

--- What costfn.lab.examples takes. A solution brings along the earlier ones that it names.
local function checker_from(name, solution, examples)
  for index = #solved, 1, -1 do
    if solved[index].name ~= name and solution:find("%f[%w_]" .. solved[index].name .. "%f[^%w_]") then
      solution = solved[index].code .. "\n" .. solution
    end
  end
  local encode = pandoc.json.encode
  return ('{"function":%s,"solution":%s,"examples":%s}'):format(encode(name), encode(solution), encode(examples))
end

--- The parts of an exercise, checked. The div itself is left as it was.
local function parse(original)
  local div = original:clone()
  local starters, hints, solutions = common.take(div, "starter"), common.take(div, "hint"), common.take(div, "solution")
  local examples = common.take(div, "examples")
  local checker, name = div.attributes.checker, div.attributes["function"]
  if #starters ~= 1 or #solutions ~= 1 then
    common.fail(div, "needs one {.python .starter} code block and one ::: solution block")
  elseif #hints > 2 then
    common.fail(div, "has more than two hints")
  elseif #examples + (checker and 1 or 0) ~= 1 then
    common.fail(div, 'needs either one {.python .examples} code block, with a call on each line, or a checker="..."')
  end
  local checkers, code = pandoc.List(common.read_build_file("checkers.json")), python_in(solutions[1].content)
  local defined = pandoc.List()
  for found in ("\n" .. starters[1].text):gmatch("\ndef ([%w_]+)") do
    defined:insert(found)
  end
  name = name or #defined == 1 and defined[1]
  if not name then
    common.fail(div, 'needs function="...", to say which function is checked')
  elseif checker and not checkers:includes(checker) then
    common.fail(div, "has an unknown checker. Those in costfn.lab.EXERCISES are " .. table.concat(checkers, ", "))
  end
  local has_examples = not checker
  checker = checker or checker_from(name, code, examples[1].text)
  solved:insert({ name = name, code = code })
  -- A blank line inside a function is a place to type. An author's editor may have trimmed its spaces.
  starters[1].text = starters[1].text:gsub("\n *\n( +)", "\n%1\n%1")
  return {
    prompt = div.content, starter = starters[1], hints = hints, solution = solutions[1].content,
    checker = checker, name = name, has_examples = has_examples,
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
<div class="worked" tabindex="0" role="group" aria-label="The failing case, step by step"></div></details>
<details class="other-runs" hidden><summary>Your code on other numbers</summary>
<pre class="printed" hidden tabindex="0" role="group" aria-label="Printed output"></pre>
<div class="lab-curve panels" hidden></div></details>
<details class="versions" hidden><summary>Earlier versions</summary><ul></ul></details></div>]]

function M.render(div, label)
  local exercise = parse(div)
  M.by_id[div.identifier] = exercise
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
