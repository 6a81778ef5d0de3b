-- Quarto's own blocks, where they need help without Bootstrap or in the PDF.
local common = require("common")
local join, typst = common.join, common.typst
local M = {}

-- Colour alone mustn't carry these.
local CAUTIONS = { warning = "Warning", caution = "Caution", important = "Important" }

local function class_like(node, pattern)
  return node.classes:find_if(function(class)
    return class:match(pattern) ~= nil
  end)
end

--- Quarto still titles and numbers it. The wrapper keeps what Quarto would drop.
local function callout(div, kind)
  local word, heading = CAUTIONS[kind], div.content[1]
  if word and div.identifier == "" then
    if heading and heading.t == "Header" then
      heading.content = { pandoc.Str(word .. ":"), pandoc.Space() } .. heading.content
    elseif div.attributes.title then
      div.attributes.title = word .. ": " .. div.attributes.title
    end
  end
  if not common.is_html then
    return div
  end
  local attributes = { ["data-callout"] = kind, ["data-collapse"] = div.attributes.collapse }
  return common.div("side-note", div, common.sorted(attributes))
end

local function printed_columns(div)
  local widths, cells = pandoc.List(), pandoc.Blocks({})
  for _, column in ipairs(div.content) do
    local width = column.attributes and column.attributes.width or ""
    widths:insert((width:match("^([%d.]+)%%$") or 100 // #div.content) .. "fr")
    cells = join(cells, typst("["), column, typst("],"))
  end
  div.content = join(typst("#grid(columns: (%s,), gutter: 1.2em,", table.concat(widths, ", ")), cells, typst(")"))
  return div
end

--- The printed page has no margin column, so these stay with the text.
local function take_placement(node)
  local in_margin = node.classes:includes("aside") or class_like(node, "column%-margin$")
  node.classes = node.classes:filter(function(class)
    return class ~= "aside" and not class:match("^%a*%-?column%-")
  end)
  return in_margin
end

function M.Div(div)
  local kind = class_like(div, "^callout%-") or class_like(div, "^callout$")
  if kind then
    return callout(div, kind:match("%-(%a+)") or "note")
  elseif common.is_html then
    if div.classes:includes("panel-tabset") and div.attributes.group then
      return common.div("tab-group", div, { ["data-group"] = div.attributes.group })
    end
  elseif div.classes:includes("columns") then
    return printed_columns(div)
  elseif take_placement(div) then
    return pandoc.Div(join(typst("#margin-note(["), div, typst("])")))
  else
    return div
  end
end

function M.Span(span)
  if not common.is_html and take_placement(span) then
    return pandoc.Note(pandoc.Para(span.content))
  end
end

function M.Image(image)
  if not common.is_html then
    take_placement(image)
    return image
  end
end

--- The PDF would number a figure that has no label, and so disagree with the site about the rest.
function M.Figure(figure)
  if not common.is_html and figure.identifier == "" then
    return pandoc.Div(join(typst("#captioned(["), figure.content, typst("], ["), figure.caption.long, typst("])")))
  end
end

function M.CodeBlock(block)
  if common.is_html then
    return nil
  elseif block.text:match("^<[%w_.]+ object>$") then
    -- All that Jupyter has for an HTML output, outside HTML.
    return pandoc.Para(pandoc.Emph("This output is in the web edition."))
  elseif block.attributes.filename then
    return { pandoc.Para(pandoc.Code(block.attributes.filename)), block }
  end
end

function M.RawBlock(block)
  if block.text:match('<pre class="mermaid') or block.text:match('<g id="graph0"') then
    common.stop("a Mermaid or Graphviz diagram can't follow this book's themes. Save it as an image, and include that")
  end
end

function M.Meta(meta)
  for _, name in ipairs({ "reference", "citation", "cap", "fig-cap", "tbl-cap" }) do
    local setting = name .. "-location"
    if meta[setting] and pandoc.utils.stringify(meta[setting]) == "margin" then
      common.stop(setting .. ": margin needs Bootstrap. Remove it, and use a .column-margin block")
    end
  end
end

return M
