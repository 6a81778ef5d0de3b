-- A .predict div. With an answer, it takes a guess first: an option, or a number. Guesses aren't scored.
local common = require("common")
local options_of = require("options")
local questions = require("questions")
local html, join = common.html, common.join
local M = {}

local printed = 0

function M.render(div, number)
  local title = div.attributes.title or "Predict"
  local answer = common.take(div, "answer")[1]
  local options, variants = answer and options_of.take(div), questions.numeric_variants(div)
  if variants and not answer then
    common.fail(div, "has a value, so it needs a ::: answer block")
  end
  local prompt = join(div.content, options and options_of.list(options) or {})
  local response = answer and (options and options_of.explain(options, answer.content) or answer.content)
  if variants then
    response = join(pandoc.Para(pandoc.Strong("The answer is " .. div.attributes.value .. ".")), response)
  end
  if not common.is_html then
    if not answer then
      return pandoc.Div(common.shaded(join(pandoc.Para(pandoc.Strong(title)), prompt)))
    end
    printed = printed + 1
    return common.printed_task("prediction-" .. printed, number.next(title), prompt, response)
  end
  local attributes = {
    ["data-title"] = title,
    ["data-value"] = variants and pandoc.json.encode(variants[1].value),
    ["data-in-order"] = div.classes:includes("in-order") and "" or nil,
  }
  local form = html(variants and questions.NUMBER_FORM:gsub("Your answer", "Your guess") or "")
  local reveal = answer and join(html(questions.FEEDBACK), common.details("answer", "Show the answer", response))
  return pandoc.Div(join(prompt, form, reveal or {}), pandoc.Attr(div.identifier, { "predict" }, common.sorted(attributes)))
end

return M
