-- A .predict div. With an answer, it takes a guess first: an option, or a number. Guesses aren't scored.
-- With the class .price it takes a price, and gives no answer.
local common = require("common")
local options_of = require("options")
local questions = require("questions")
local html, join = common.html, common.join
local M = {}

local GUESS_FORM = questions.NUMBER_FORM:gsub("Your answer", "Your guess")
local PRICE_FORM = GUESS_FORM:gsub("Check", "Guess") .. questions.FEEDBACK

local printed = 0

function M.render(div, number)
  local title = div.attributes.title or "Predict"
  local answer = common.take(div, "answer")[1]
  local options, variants = answer and options_of.take(div), questions.numeric_variants(div)
  if variants and not answer then
    common.fail(div, "has a value, so it needs a ::: answer block")
  end
  local is_price = div.classes:includes("price")
  if is_price and (answer or div.identifier == "") then
    common.fail(div, "takes a price, so it needs an id and no ::: answer block")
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
    ["data-price"] = is_price and "" or nil,
    ["data-in-order"] = div.classes:includes("in-order") and "" or nil,
  }
  local form = html(variants and GUESS_FORM or is_price and PRICE_FORM or "")
  local reveal = answer and join(html(questions.FEEDBACK), common.details("answer", "Show the answer", response))
  return pandoc.Div(join(prompt, form, reveal or {}), pandoc.Attr(div.identifier, { "predict" }, common.sorted(attributes)))
end

return M
