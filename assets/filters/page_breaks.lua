-- Where the PDF mustn't break a page.
local common = require("common")
local join, typst = common.join, common.typst
local M = {}

local LONGEST_KEPT_WHOLE = 25

local function wrapped(block, settings)
  return pandoc.Div(join(typst("#block(width: 100%%, %s)[", settings), block, typst("]")))
end

local function is_listing(block)
  return block.t == "Div" and block.classes:includes("cell")
end

--- A sentence that leads into a list or a cell stays with it.
function M.Blocks(blocks)
  for index, block in ipairs(blocks) do
    local following = blocks[index + 1]
    if block.t == "Para" and following and (is_listing(following) or pandoc.utils.stringify(block):match(":$")) then
      blocks[index] = wrapped(block, "sticky: true")
    end
  end
  return blocks
end

function M.CodeBlock(block)
  local _, lines = block.text:gsub("\n", "")
  -- Quarto finds an annotation's list beside its code, so that code must stay bare.
  if block.classes:includes("cell-code") and lines < LONGEST_KEPT_WHOLE and not block.text:match("<%d+>") then
    return wrapped(block, "breakable: false")
  end
end

return M
