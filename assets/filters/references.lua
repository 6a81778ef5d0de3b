-- Typst would stop at the first link to a missing label, and blame a file that nobody wrote.
-- So such links are taken out and listed, for pipeline/site/links.py to report with the site's.
local common = require("common")
local formula_colours = require("formula_colours")

local function check(doc)
  if common.is_html then
    return nil
  end
  doc = doc:walk({ Math = formula_colours.printed }) -- Last, since Quarto numbers only Pandoc's formulas.
  local labels, missing, source = {}, pandoc.List(), "index.qmd"
  for label in pandoc.write(doc, "typst"):gmatch("[^(]<([^<>%s]+)>") do
    labels[label] = true
  end
  local function is_missing(label)
    if label and not labels[label] then
      missing:insert({ source, label, false })
      return true
    end
  end
  doc.blocks = doc.blocks:walk({
    traverse = "topdown",
    RawBlock = function(block)
      source = (common.item_that_starts_at(block) or {}).bookItemFile or source
    end,
    RawInline = function(raw)
      if is_missing(raw.text:match("^#ref%(<(.-)>, supplement: %[$")) then
        return pandoc.RawInline("typst", "#text([?? ")
      end
    end,
    Str = function(word)
      local label = word.text:match("^%?@(.+)") -- What Quarto prints when it has no number to give.
      if label then
        missing:insert({ source, label, labels[label] == true })
      end
    end,
    Link = function(link)
      return is_missing(link.target:match("^#([%w_.:-]+)$")) and link.content or nil
    end,
  })
  local file = assert(io.open(common.build_path("missing-from-pdf.json"), "wb"))
  file:write(pandoc.json.encode(missing))
  file:close()
  return doc
end

return { { Pandoc = check } }
