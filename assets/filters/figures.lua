-- Lay a cell's outputs side by side as panels, and stack a live figure over its static one.
local common = require("common")
local M = {}

local function is_python_cell(block)
  return block.t == "Div" and block.classes:includes("cell") and block.attributes.execution_count ~= nil
end

local function has_own_width(output)
  local found = false
  output:walk({
    Image = function(image)
      found = found or image.attributes.width ~= nil
    end,
  })
  return found
end

--- A cell's `column: page` widens the figure that the cell is in.
local function take_columns(div)
  for _, cell in ipairs(div.content:filter(is_python_cell)) do
    div.classes:extend(cell.classes:filter(function(class)
      return class:match("^column%-") ~= nil
    end))
  end
end

local function panel_row(outputs)
  if common.is_html then
    return common.div("panels", outputs:map(function(output)
      local is_table = output.content[1] and output.content[1].t == "Table"
      return pandoc.Div(output.content, { class = is_table and "panel table" or "panel" })
    end))
  end
  if outputs:find_if(has_own_width) then
    return pandoc.Div(common.join(common.typst("#align(center)["), outputs, common.typst("]")))
  end
  local blocks = common.join(common.typst("#panels("))
  for _, output in ipairs(outputs) do
    blocks = common.join(blocks, common.typst("["), output.content, common.typst("],"))
  end
  return pandoc.Div(common.join(blocks, common.typst(")")))
end

--- Split blocks into the pictures, the rest of the Python cells, and everything else.
local function split(blocks)
  local outputs, code, others = pandoc.List(), pandoc.Blocks({}), pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    if is_python_cell(block) then
      outputs:extend(common.take(block, "cell-output-display"))
      code:extend(block.content)
    else
      others:insert(block)
    end
  end
  return outputs, code, others
end

local FULL_SCREEN = [[<button type="button" class="icon-button full-screen" aria-label="Full screen" title="Full screen" aria-pressed="false"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/><path d="M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5"/></svg></button>]]

local function live(div)
  local outputs, _, cells = split(div.content)
  if #outputs == 0 then
    common.fail(div, "needs a {python} cell that draws its static figure")
  elseif not common.is_html then
    return panel_row(outputs)
  end
  -- A paragraph among the cells says what to try.
  local invitation, code = pandoc.Blocks({}), pandoc.Blocks({})
  for _, block in ipairs(cells) do
    (block.t == "Para" and invitation or code):insert(block)
  end
  local stage = common.div("stage", {
    common.div("invitation", invitation),
    common.div("static-layer", panel_row(outputs)),
    common.div("live-layer", common.join(code, common.html(FULL_SCREEN))),
  })
  local count = #outputs > 2 and "many" or tostring(#outputs)
  return pandoc.Div(stage, pandoc.Attr(div.identifier, div.classes, { ["data-panels"] = count }))
end

function M.arrange(div)
  if div.classes:includes("live") then
    return live(div)
  elseif div.identifier:match("^fig%-") or div.classes:includes("picture") then
    local outputs, code, others = split(div.content)
    if #outputs > 0 then
      take_columns(div)
      div.content = common.join(panel_row(outputs), others)
      return common.join(code, div)
    end
  end
end

--- Words that make sense only beside a figure that moves.
function M.live_only(node)
  if node.classes:includes("live-only") then
    node.classes:insert("needs-js")
    return common.is_html and node or {}
  end
end

return M
