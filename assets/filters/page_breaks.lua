-- Where the PDF mustn't break a page.
local common = require("common")
local join, typst = common.join, common.typst
local M = {}

local LONGEST_KEPT_WHOLE = 25

local function kept_whole(block)
  return pandoc.Div(join(typst("#block(width: 100%%, breakable: false)["), block, typst("]")))
end

local function is_listing(block)
  return block.t == "Div" and block.classes:includes("cell")
end

local function is_formula(block)
  local first = block.t == "Para" and block.content[1]
  return first and first.t == "Math" and first.mathtype == "DisplayMath"
end

--- A sentence that leads into a list, a formula or a cell stays with it.
function M.Blocks(blocks)
  for index, block in ipairs(blocks) do
    local following = blocks[index + 1]
    local is_led_into = following and (is_listing(following) or is_formula(following))
    if block.t == "Para" and following and (is_led_into or pandoc.utils.stringify(block):match(":$")) then
      -- Inline, since a Div would be a block of its own, round the sticky one. Full width, to centre a formula.
      block.content:insert(1, pandoc.RawInline("typst", "#block(width: 100%, sticky: true)["))
      block.content:insert(pandoc.RawInline("typst", "]"))
    end
  end
  return blocks
end

--- A few printed lines stay under the code that printed them.
function M.Div(div)
  local last = div.content[#div.content]
  if is_listing(div) and last and last.t == "Div" and last.classes:includes("cell-output-stdout") then
    return #pandoc.write(pandoc.Pandoc({ div }), "plain") < 40 * LONGEST_KEPT_WHOLE and kept_whole(div) or nil
  end
end

function M.CodeBlock(block)
  local _, lines = block.text:gsub("\n", "")
  -- Quarto finds an annotation's list beside its code, so that code must stay bare.
  if block.classes:includes("cell-code") and lines < LONGEST_KEPT_WHOLE and not block.text:match("<%d+>") then
    return kept_whole(block)
  end
end

return M
