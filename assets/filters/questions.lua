-- A .question div: open, choice or numeric. The markup works as it stands; scripts add marking.
local common = require("common")
local html, join = common.html, common.join
local M = {}

local TICKS = { ["☒"] = true, ["☐"] = false }

--- Remove the task list from the prompt, and return its options.
local function take_options(div)
  local list, position = div.content:find_if(function(block)
    local first = block.t == "BulletList" and block.content[1][1]
    return first and first.content and TICKS[pandoc.utils.stringify(first.content[1])] ~= nil
  end)
  if not list then
    return nil
  end
  div.content:remove(position)
  local options, right = pandoc.List(), 0
  for index, item in ipairs(list.content) do
    local text = item[1].content
    local option = { letter = string.char(64 + index), right = TICKS[text[1].text] }
    option.text = pandoc.Inlines({ table.unpack(text, 3) })
    option.reason = item[2] and item[2].t == "BlockQuote" and item[2].content
    if option.right == nil then
      common.fail(div, "needs [ ] or [x] before option " .. option.letter)
    elseif not option.right and not option.reason then
      common.fail(div, "needs a > reason, after a blank line, under wrong option " .. option.letter)
    end
    right = right + (option.right and 1 or 0)
    options:insert(option)
  end
  if right ~= 1 then
    common.fail(div, "must have exactly one option ticked with [x]")
  end
  return options
end

local function explain_options(options, answer)
  local reasons = pandoc.Blocks({})
  for _, option in ipairs(options) do
    local function lead(blocks, words)
      if blocks[1].t ~= "Para" then
        blocks:insert(1, pandoc.Para({}))
      end
      blocks[1] = pandoc.Para({ pandoc.Strong(words), pandoc.Space() } .. blocks[1].content)
      return blocks
    end
    if option.right then
      answer = lead(join(answer, option.reason or {}), option.letter .. " is right.")
    else
      local reason = lead(option.reason, "Not " .. option.letter .. ".")
      reasons:insert(common.div("reason", reason, { ["data-option"] = option.letter }))
    end
  end
  return join(common.div("explanation", answer), reasons)
end

local function option_list(options)
  if not common.is_html then
    local items = options:map(function(option)
      return pandoc.Plain(option.text)
    end)
    return pandoc.OrderedList(items, pandoc.ListAttributes(1, "UpperAlpha", "Period"))
  end
  local blocks = join(html('<ul class="options">'))
  for _, option in ipairs(options) do
    local opening = ('<li><button type="button" class="option" data-option="%s"%s disabled><b>%s</b> '):format(
      option.letter, option.right and " data-right" or "", option.letter)
    local closing = pandoc.RawInline("html", "</button></li>")
    blocks:insert(pandoc.Plain({ pandoc.RawInline("html", opening), pandoc.Span(option.text), closing }))
  end
  return join(blocks, html("</ul>"))
end

--- Turn each {name} into a span that holds the first variant's text.
local function fill_blanks(div, variant)
  return div:walk({
    Str = function(word)
      local pieces, rest = pandoc.Inlines({}), word.text
      for before, name, after in word.text:gmatch("(.-){([%w_-]+)}()") do
        local text = variant.blanks[name] or common.fail(div, "has a blank {" .. name .. "} that its drill doesn't fill")
        pieces:extend({ pandoc.Str(before), pandoc.Span(text, { ["data-blank"] = name }) })
        rest = word.text:sub(after)
      end
      return #pieces > 0 and pieces .. { pandoc.Str(rest) } or nil
    end,
  })
end

local function numeric_variants(div)
  local drill, value = div.attributes.drill, div.attributes.value
  if drill then
    return common.read_build_file("drills.json")[drill]
      or common.fail(div, "names the drill '" .. drill .. "', which is not in costfn/drills.py")
  elseif value then
    local number = tonumber((value:gsub("−", "-")))
    return { { value = number or common.fail(div, "needs a plain number such as -0.5 as its value") } }
  end
end

local NUMBER_FORM = [[<form class="attempt needs-js"><label>Your answer
<input name="answer" type="text" autocomplete="off" spellcheck="false" maxlength="40"></label>
<button type="submit" class="primary" disabled>Check</button></form>]]
local NEW_NUMBERS = [[<button type="button" class="new-numbers needs-js" hidden>New numbers</button>]]
local OPEN_FORM = [[<label class="attempt needs-js">Answer first, here or in your head
<textarea rows="2" maxlength="2000"></textarea></label>]]
local SELF_MARK = [[<p class="self-mark needs-js"><span>Did you have it?</span>
<button type="button" data-right>Got it</button> <button type="button">Not yet</button></p>]]

function M.render(div, label)
  local variants = numeric_variants(div)
  local attributes = { ["data-kind"] = "open", role = "group", ["aria-label"] = label }
  if div.attributes.places and not variants or div.attributes.drill and div.attributes.value then
    common.fail(div, "needs either a value or a drill")
  elseif div.attributes.drill then
    div = fill_blanks(div, variants[1])
  end
  local answers = common.take(div, "answer")
  if #answers ~= 1 or #answers[1].content == 0 then
    common.fail(div, "needs one ::: answer block with something in it")
  end
  local hints = common.take(div, "hint")
  if #hints > (div.attributes.value and 1 or 0) then
    common.fail(div, "can have a ::: hint only if it has a value, and only one")
  end
  local answer, options = answers[1].content, take_options(div)
  local prompt, form = div.content, html(OPEN_FORM)
  if options then
    attributes["data-kind"], form = "choice", {}
    prompt, answer = join(prompt, option_list(options)), explain_options(options, answer)
  elseif variants then
    local places = (div.attributes.places or "2"):match("^%d$") or common.fail(div, "needs places from 0 to 9")
    local precision = places == "0" and "the nearest whole number" or places .. " decimal place" .. (places == "1" and "" or "s")
    prompt = join(prompt, common.div("precision", pandoc.Para("Give it exactly, or to " .. precision .. ".")))
    attributes["data-kind"], attributes["data-places"] = div.attributes.drill and "drill" or "numeric", places
    attributes["data-variants"], form = pandoc.json.encode(variants), html(NUMBER_FORM)
  end
  if not common.is_html then
    return common.printed_task(div.identifier, label, prompt, answer)
  end

  local feedback = html('<div class="feedback" role="status"></div>')
  local content = join(html('<p class="task-label">%s <span class="task-state"></span></p>', label), prompt, form)
  if options or variants then
    content = join(content, feedback, common.details("answer", "Show the answer", answer))
    content = join(content, hints[1] and common.div("hint", hints[1].content, { hidden = "" }) or {})
    content = join(content, div.attributes.drill and html(NEW_NUMBERS) or {})
  else
    content = join(content, common.details("answer", "Show our answer", join(answer, html(SELF_MARK))), feedback)
  end
  return pandoc.Div(content, pandoc.Attr(div.identifier, { "question" }, common.sorted(attributes)))
end

return M
