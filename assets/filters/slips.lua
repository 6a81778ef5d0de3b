-- Stop at a slip in the book's own syntax, which would otherwise be published as something else.
local common = require("common")
local M = {}

local ATTRIBUTES = {
  question = { "value", "places", "drill", "see" },
  predict = { "value", "title" },
  exercise = { "function", "checker" },
  live = {},
}

function M.check_attributes(div)
  for class, known in pairs(ATTRIBUTES) do
    for name in pairs(div.classes:includes(class) and div.attributes or {}) do
      if not pandoc.List(known):includes(name) then
        local takes = #known > 0 and table.concat(known, ", ") or "none"
        common.fail(div, ("has no attribute called %s. It takes %s"):format(name, takes))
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

--- Run the book's filter. A chapter with a slip is listed and left empty, so that one render finds
--- the slips in every chapter. The PDF is one joined file, made after the site, so it just stops.
function M.minding(render, doc)
  local list = common.build_path("slips.json")
  local found = pandoc.path.exists(list) and common.read_build_file("slips.json") or {}
  local succeeded, result = pcall(render, doc)
  assert(succeeded or common.problem, result)
  if common.problem and (common.is_html or not next(found)) then
    found[common.source()] = common.problem
    assert(io.open(list, "wb")):write(pandoc.json.encode(found)):close()
  end
  if not common.is_html and next(found) then
    for _, slip in ipairs(common.sorted(found)) do
      io.stderr:write(("\nERROR in %s: %s\n"):format(table.unpack(slip)))
    end
    os.exit(1)
  end
  return succeeded and result or pandoc.Pandoc({}, doc.meta)
end

return M
