-- Stop at a slip in the book's own syntax, which would otherwise be published as something else.
local common = require("common")
local M = {}

local ATTRIBUTES = {
  question = { "value", "places", "drill", "see" },
  predict = { "value", "title" },
  exercise = { "function", "checker" },
  live = { "reserve", "above" },
}

function M.check_attributes(div)
  for class, known in pairs(ATTRIBUTES) do
    for name in pairs(div.classes:includes(class) and div.attributes or {}) do
      if not pandoc.List(known):includes(name) then
        common.fail(div, ("has no attribute called %s. It takes %s"):format(name, table.concat(known, ", ")))
      end
    end
  end
end

function M.check_strays(div)
  if div.classes:includes("question") or div.classes:includes("exercise") or div.classes:includes("predict") then
    return div, false
  end
  for _, block in ipairs(div.content) do
    if block.classes and (block.classes:includes("answer") or block.classes:includes("starter")) then
      common.fail(div, "holds an answer or a starter, so it needs the class .question, .predict or .exercise")
    end
  end
end

return M
