-- The options of a choice question or a prediction: a task list, with a reason under each wrong one.
local common = require("common")
local html, join = common.html, common.join
local M = {}

local TICKS = { ["☒"] = true, ["☐"] = false }

--- Remove the task list from the prompt, and return its options.
function M.take(div)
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

--- The answer, and each reason, led by a letter that follows its option when they are shuffled.
function M.explain(options, answer)
  local reasons = pandoc.Blocks({})
  for _, option in ipairs(options) do
    local letter = pandoc.Span(option.letter, { ["data-letter-of"] = option.letter })
    local function lead(blocks, before, after)
      if blocks[1].t ~= "Para" then
        blocks:insert(1, pandoc.Para({}))
      end
      blocks[1] = pandoc.Para({ pandoc.Strong({ before, letter, after }), pandoc.Space() } .. blocks[1].content)
      return blocks
    end
    if option.right then
      answer = lead(join(answer, option.reason or {}), "", " is right.")
    else
      local reason = lead(option.reason, "Not ", ".")
      reasons:insert(common.div("reason", reason, { ["data-option"] = option.letter }))
    end
  end
  return join(common.div("explanation", answer), reasons)
end

function M.list(options)
  if not common.is_html then
    local items = options:map(function(option)
      return pandoc.Plain(option.text)
    end)
    return pandoc.OrderedList(items, pandoc.ListAttributes(1, "UpperAlpha", "Period"))
  end
  local blocks = join(html('<ul class="options">'))
  for _, option in ipairs(options) do
    local opening = ('<li><button type="button" class="option" data-option="%s"%s disabled><b data-letter-of="%s">%s</b> '):format(
      option.letter, option.right and " data-right" or "", option.letter, option.letter)
    local closing = pandoc.RawInline("html", "</button></li>")
    blocks:insert(pandoc.Plain({ pandoc.RawInline("html", opening), pandoc.Span(option.text), closing }))
  end
  return join(blocks, html("</ul>"))
end

return M
