-- The book's authoring syntax: questions, exercises, and figures made of panels.
local chapters = require("chapters")
local common = require("common")
local content = require("content")
local equations = require("equations")
local exercises = require("exercises")
local figures = require("figures")
local footer = require("footer")
local glossary = require("glossary")
local notebook = require("notebook")
local ojs = require("ojs")
local page_breaks = require("page_breaks")
local predictions = require("predictions")
local questions = require("questions")
local slips = require("slips")

local function render(doc)
  doc = notebook.mark_references(chapters.arrange(doc):walk(equations))
  if common.is_html then
    footer.add(doc.meta)
  end
  local number = common.numbering(doc.meta)
  local written, labels, seen = doc, {}, {}
  local function claim(div, prefix)
    if not div.identifier:match("^" .. prefix .. "%-[%w-]+$") then
      common.fail(div, "needs an id such as #" .. prefix .. "-my-name")
    elseif seen[div.identifier] then
      common.fail(div, "is used twice; every id must be unique")
    end
    seen[div.identifier] = true
  end

  doc:walk({ Div = slips.check_attributes }):walk({ traverse = "topdown", Div = slips.check_strays })
  doc = ojs.render(doc):walk(content):walk(glossary):walk({ Div = figures.arrange })
  doc = doc:walk({ Div = figures.live_only, Span = figures.live_only, CodeBlock = common.opening_question })
  local headings = {}
  doc:walk({
    Header = function(header)
      headings[header.identifier] = header.content
    end,
  })
  local crowded = exercises.beside_quartos(doc)
  doc = doc:walk({
    traverse = "topdown",
    Header = number.heading,
    Div = function(div)
      if div.classes:includes("question") then
        claim(div, "q")
        return questions.render(div, number.next("Question"), headings), false
      elseif div.classes:includes("exercise") then
        claim(div, "ex")
        labels[div.identifier] = number.next(crowded[div.identifier] and "Code exercise" or "Exercise")
        return exercises.render(div, labels[div.identifier]), false
      elseif div.classes:includes("predict") then
        return predictions.render(div, number), false
      end
    end,
  })
  if common.is_html then
    notebook.write(written, labels)
  else
    doc = doc:walk(page_breaks)
    doc.meta.palette = common.read_build_file("colours.json")
    doc.blocks:extend(common.back_of_book())
  end
  return doc
end

return {
  {
    Pandoc = function(doc)
      return slips.minding(render, doc)
    end,
  },
}
