-- LaTeX's displayed equations, rewritten as maths that the site, the PDF and a notebook all read.
local common = require("common")
local M = {}

-- Each environment, and the one that lays out the same rows inside $$ … $$.
local INNER = {
  equation = "",
  displaymath = "",
  align = "aligned",
  alignat = "aligned",
  flalign = "aligned",
  eqnarray = "aligned",
  gather = "gathered",
  multline = "gathered",
}
local DEFINITIONS = pandoc.List({ "newcommand", "renewcommand", "providecommand", "def", "let", "DeclareMathOperator" })
local NUMBERING = "To number an equation, write $$ … $$ {#eq-name}, and refer to it as @eq-name"

local function portable(tex)
  if tex:match("\\label%s*{") then
    common.stop(tex:match("\\label%s*{[^}]*}?") .. " works only in LaTeX. " .. NUMBERING)
  elseif tex:match("\\begin{eqnarray") then
    tex = tex:gsub("&([^&\n]*)&", "&%1")
  end
  tex = tex:gsub("(\\begin{alignat%*?})%s*%b{}", "%1"):gsub("\\nonumber", ""):gsub("\\notag", "")
  tex = tex:gsub("\\tag%s*{([^{}]*)}", "\\qquad\\text{(%1)}")
  return (tex:gsub("\\(%a+){(%a+)%*?}", function(side, name)
    local inner = (side == "begin" or side == "end") and INNER[name]
    return inner and (inner == "" and " " or ("\\%s{%s}"):format(side, inner))
  end))
end

function M.Math(math)
  math.text = portable(math.text)
  return math
end

--- Pandoc has already applied any definitions. It would drop other TeX without a word.
function M.RawInline(raw)
  if raw.format ~= "tex" and raw.format ~= "latex" then
    return nil
  end
  local command = raw.text:match("\\(%a+)")
  if INNER[raw.text:match("^%s*\\begin{(%a+)")] then
    return pandoc.Math("DisplayMath", (portable(raw.text):gsub("^%s+", ""):gsub("%s+$", "")))
  elseif command == "ref" or command == "eqref" then
    common.stop(raw.text .. " works only in LaTeX. " .. NUMBERING)
  elseif not DEFINITIONS:includes(command) then
    local opening = raw.text:match("[^\n]*")
    common.stop(opening .. " is LaTeX, which the site and the PDF would leave out. Put maths between dollar signs, write the rest in Markdown, and type \\\\ for a backslash")
  end
end

function M.RawBlock(raw)
  local formula = M.RawInline(raw)
  return formula and pandoc.Para(formula)
end

return M
