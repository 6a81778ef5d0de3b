-- Save a chapter, with its inline values filled in, as notebook cells for pipeline/lab/notebook.py.
local common = require("common")
local exercises = require("exercises")
local formula_colours = require("formula_colours")
local M = {}

local CHECKED = [[
globals().pop("%s", None)  # Forgets your last try, so that only this one is checked.

%s

# Keep these lines last. They check your function each time you run this cell.
from %s import %s

%s(%s)]]
local MARK = '\n\n%s.__module__ = "costfn"  # Tells the checker that this version is the book’s.'

--- A worked version has the name of the learner's function, and must not be taken for it.
local function mark_answers(source, answers)
  for _, name in ipairs(answers) do
    if ("\n" .. source):find("\ndef " .. name .. "(", 1, true) then
      source = source .. MARK:format(name)
    end
  end
  return source
end

local function is_left_out(class)
  return pandoc.List({ "cell-output", "hidden", "question", "live-only", "js", "not-in-notebook" }):includes(class)
end

--- The notebook follows the web edition, and Quarto has yet to drop what is meant for another.
local function is_for_another_format(block)
  if block.t ~= "Div" then
    return false
  end
  local when, unless = block.attributes["when-format"], block.attributes["unless-format"]
  local applies = (not when or quarto.doc.is_format(when)) and not (unless and quarto.doc.is_format(unless))
  return block.classes:includes(applies and "content-hidden" or "content-visible")
end

--- notebook.py fills it with the words that the page has there.
local function gap(key)
  return pandoc.Str("⟦" .. key .. "⟧")
end

--- Make each reference findable in the finished page.
function M.mark_references(doc)
  local count = 0
  if common.is_html and doc.meta.notebook then
    doc.blocks = doc.blocks:walk({
      Cite = function(cite)
        count = count + 1
        return pandoc.Span(cite, { ["data-cited"] = tostring(count) })
      end,
    })
  end
  return doc
end

local function to_markdown(blocks)
  local standalone = pandoc.Pandoc(blocks):walk({
    Span = function(span)
      return span.attributes["data-cited"] and gap(span.attributes["data-cited"])
        or span.classes:find_if(is_left_out) and {}
        or nil
    end,
    Str = function(word)
      local equation = word.text:match("^{#(eq%-.+)}$")
      return equation and gap(equation)
    end,
    Math = formula_colours.plain,
    Link = function(link)
      return not link.target:match("^https?:") and link.content or nil
    end,
    Div = function(div)
      return div.content
    end,
  })
  return pandoc.write(standalone, "gfm+tex_math_dollars-tex_math_gfm", { wrap_text = "none" })
end

--- A figure's blocks, with its number before its caption.
local function with_label(figure)
  local blocks = figure.content:clone()
  if #blocks > 0 and blocks[#blocks].t == "Para" then
    blocks[#blocks] = pandoc.Para({ gap(figure.identifier), pandoc.Space() } .. blocks[#blocks].content)
  end
  return blocks
end

--- `labels` gives each exercise's name in the book, by its id.
function M.write(doc, labels)
  local path = common.build_path(pandoc.path.join({ "notebooks", common.source() .. ".json" }))
  if not doc.meta.notebook then
    return os.remove(path)
  end
  local answers = pandoc.List()
  doc:walk({
    Div = function(div)
      if div.classes:includes("exercise") then
        answers:insert(exercises.by_id[div.identifier].name)
      end
    end,
  })
  local cells, prose = pandoc.List(), pandoc.Blocks({})
  local function flush()
    if #prose > 0 then
      cells:insert({ kind = "markdown", source = to_markdown(prose) })
      prose = pandoc.Blocks({})
    end
  end
  local function code(source, check)
    flush()
    cells:insert({ kind = "code", source = source, check = check })
  end

  local function visit(blocks)
    for _, block in ipairs(blocks) do
      local classes = block.classes or pandoc.List()
      if classes:includes("exercise") then
        local exercise = exercises.by_id[block.identifier]
        prose:insert(pandoc.Header(3, labels[block.identifier]))
        prose:extend(exercise.prompt)
        local module, name, check = "costfn.lab", exercise.checker, nil
        if exercise.has_examples then
          module, name = "chapter_checks", "check_" .. block.identifier:sub(4):gsub("%-", "_")
          check = { name = name, checker = exercise.checker }
        end
        -- One cell, so that no other can come between the learner's function and its check.
        code(CHECKED:format(exercise.name, exercise.starter.text, module, name, name, exercise.name), check)
        prose:extend(exercises.reveals(exercise))
      elseif classes:includes("cell-code") and classes:includes("python") then
        code(mark_answers(block.text, answers))
      elseif classes:includes("cell-output-error") and #prose == 0 and #cells > 0 then
        cells[#cells].fails = true
      elseif classes:includes("live") then
        prose:insert(pandoc.Para(pandoc.Emph("The book’s page has a live figure here.")))
      elseif classes:includes("cell-output-markdown") then
        prose:extend(block.content)
      elseif not (classes:find_if(is_left_out) or is_for_another_format(block)) then
        if block.t == "Div" then
          visit(block.identifier:match("^fig%-") and with_label(block) or block.content)
        else
          prose:insert(block)
        end
      end
    end
  end
  visit(doc.blocks)
  flush()

  pandoc.system.make_directory(pandoc.path.directory(path), true)
  local file = assert(io.open(path, "wb"))
  file:write(pandoc.json.encode(cells))
  file:close()
end

return M
