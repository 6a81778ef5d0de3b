-- The book's structure: drafts, parts, appendices, and links from one chapter to another.
local common = require("common")
local M = {}

local chapters = common.read_build_file("chapters.json")

local function label_of(source)
  return "file-" .. pandoc.utils.sha1(source):sub(1, 12)
end

--- The book's file that a link in `source` names, if any.
local function linked_file(source, target)
  local path = target:gsub("[?#].*", "")
  local folders = pandoc.List()
  for name in (path:match("^/") and path or source:gsub("[^/]*$", "") .. path):gmatch("[^/]+") do
    if name == ".." then
      folders:remove()
    elseif name ~= "." then
      folders:insert(name)
    end
  end
  local file = table.concat(folders, "/")
  return chapters[file] and file
end

--- As in Quarto's websites, a link to a draft that isn't listed is only its words.
local function relink(blocks, source)
  return blocks:walk({
    Link = function(link)
      local file = linked_file(source, link.target)
      if not file then
        return nil
      elseif not chapters[file].listed then
        return link.content
      elseif not common.is_html then
        link.target = link.target:match("#.+") or "#" .. label_of(file)
      elseif chapters[file].draft then
        link.target = link.target:gsub("^([^?#]*)%.%w+", "%1.html") -- Quarto would unlink it.
      end
      return link
    end,
  })
end

--- Quarto writes "Appendix A — Title". Mark it up as it does a chapter's number and title.
local function appendix_title(words, letter)
  local _, at = words:find_if(function(word)
    return word.t == "Str" and word.text:match("^" .. letter .. "%p*$") ~= nil
  end)
  local title = pandoc.Inlines({ table.unpack(words, (at or 0) + 1) })
  while #title > 1 and pandoc.utils.stringify(title[1]):gsub("—", ""):match("^[%s%p]*$") do
    title:remove(1)
  end
  local number = pandoc.Span(letter, { class = "chapter-number" })
  return pandoc.Inlines({ number, pandoc.Str("\u{a0}"), pandoc.Space(), pandoc.Span(title, { class = "chapter-title" }) })
end

local function web_page(doc)
  local source = common.source()
  local letter = chapters[source] and chapters[source].label:match("%a")
  if letter then
    local title = doc.meta.title
    if #title == 1 and title[1].t == "Span" then
      title[1].content = appendix_title(title[1].content, letter)
    else
      title = appendix_title(title, letter)
    end
    doc.meta.title = title
  end
  -- Quarto gives the book's description to each chapter that has none.
  if source ~= "index.qmd" and doc.meta.description == doc.meta.book.description then
    doc.meta.description = nil
  end
  doc.blocks = relink(doc.blocks, source)
  return doc
end

--- The PDF is one document. Split it into Quarto's items: chapters, parts, and "Appendices".
local function items_of(blocks)
  local items = pandoc.List({ { facts = {}, blocks = pandoc.Blocks({}) } })
  for _, outer in ipairs(blocks) do
    local is_part = outer.t == "Div" and outer.classes:includes("quarto-book-part")
    for _, block in ipairs(is_part and outer.content or { outer }) do
      local facts = common.item_that_starts_at(block)
      if facts then
        items:insert({ facts = facts, blocks = pandoc.Blocks({}) })
      else
        items[#items].blocks:insert(block)
      end
    end
  end
  return items
end

local function printed_item(item)
  local facts, blocks = item.facts, item.blocks
  local source, kind = facts.bookItemFile, facts.bookItemType
  local heading, at = blocks:find_if(function(block)
    return block.t == "Header" and block.level == 1
  end)
  if not (kind and heading) then
    return blocks
  end
  local chapter, opening = chapters[source], pandoc.Blocks({})
  if kind == "appendix" then
    return common.join(common.start_of_item(facts), common.typst("#start-appendices()"))
  elseif kind == "part" and (not chapter or chapter.listed) then
    opening = common.join(common.typst("#part["), pandoc.Plain(heading.content), common.typst("]"))
  elseif facts.bookItemDepth == 0 then
    opening = common.join(common.typst("#part(none)"))
  end
  if not (chapter and chapter.listed) then
    return opening
  elseif chapter.label == "" then
    heading.classes:insert("unnumbered")
  end
  -- A draft keeps its number, as it does in the site, and 0 stands for no number.
  opening:insert(common.typst("#counter(heading).update(%d)", math.max(chapter.number - 1, 0)))
  heading.attributes.chapter = chapter.label
  blocks:insert(at + 1, common.typst("#metadata(none) <%s>", label_of(source)))
  if chapter.draft then
    blocks:insert(at + 2, pandoc.Para(pandoc.Strong("Draft")))
  end
  facts.bookItemType = "chapter" -- Of a part's page, Quarto would print the text but no heading.
  return common.join(common.start_of_item(facts), opening, relink(blocks, source))
end

function M.arrange(doc)
  if common.is_html then
    return web_page(doc)
  end
  doc.blocks = common.join(table.unpack(items_of(doc.blocks):map(printed_item)))
  return doc
end

return M
