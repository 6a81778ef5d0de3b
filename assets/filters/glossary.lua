-- In a .glossary block, each term gets an anchor made from its name: "Step size" is #term-step-size.
local common = require("common")
local html, join, typst = common.html, common.join, common.typst
local M = {}

local function anchor(term)
  local name = pandoc.text.lower(pandoc.utils.stringify(term)):gsub("[%s%p]+", "-")
  return "term-" .. name:gsub("^%-", ""):gsub("%-$", "")
end

local function entry(id, term, definitions)
  local meaning = join(table.unpack(definitions))
  if common.is_html then
    return join(html('<div id="%s"><dt>', id), pandoc.Plain(term), html("</dt><dd>"), meaning, html("</dd></div>"))
  end
  local list = pandoc.DefinitionList({ { term, definitions } })
  return join(typst("#block(breakable: false)["), list, typst("] <%s>", id))
end

function M.Div(div)
  if not div.classes:includes("glossary") then
    return nil
  end
  local seen = {}
  return div:walk({
    DefinitionList = function(list)
      local entries = pandoc.Blocks({})
      for _, item in ipairs(list.content) do
        local id = anchor(item[1])
        if seen[id] then
          common.fail(div, ('defines "%s" twice'):format(pandoc.utils.stringify(item[1])))
        end
        seen[id] = true
        entries:extend(entry(id, item[1], item[2]))
      end
      return common.is_html and join(html("<dl>"), entries, html("</dl>")) or entries
    end,
  })
end

return M
