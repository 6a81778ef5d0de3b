-- \prediction{…}, \error{…} and \cost{…} give part of a formula its colour in the figures.
-- On the site they are KaTeX macros: see node/transform.js.
local common = require("common")
local M = {}

local ROLES = { prediction = "line", error = "error", cost = "cost" }

local function rewritten(tex, opening)
  for macro, role in pairs(ROLES) do
    tex = tex:gsub("\\" .. macro .. "%s*{", opening(role))
  end
  return tex
end

--- For a notebook, whose maths knows nothing of them.
function M.plain(math)
  math.text = rewritten(math.text, function()
    return "{"
  end)
  return math
end

--- Pandoc drops colour on the way to Typst, so each part travels as a marked underline.
function M.printed(math)
  local tex = rewritten(math.text, function(role)
    return "\\underline{\\text{@" .. role .. "}"
  end)
  if tex == math.text then
    return nil
  end
  local colours = common.read_build_file("colours.json")
  local typst = pandoc.write(pandoc.Pandoc(pandoc.Plain(pandoc.Math(math.mathtype, tex))), "typst")
  typst = typst:gsub('underline%(upright%("@(%a+)"%)', function(role)
    return ('tinted(#rgb("%s"),'):format(colours[role])
  end)
  return pandoc.RawInline("typst", (typst:gsub("%s+$", "")))
end

return M
