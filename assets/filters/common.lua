-- What the question, exercise and figure filters share.
local M = { is_html = quarto.doc.is_format("html") }

function M.html(text, ...)
  return pandoc.RawBlock("html", text:format(...))
end

function M.typst(text, ...)
  return pandoc.RawBlock("typst", text:format(...))
end

function M.div(class, blocks, attributes)
  return pandoc.Div(blocks, pandoc.Attr("", { class }, attributes or {}))
end

--- One flat list from any mix of blocks and lists of blocks.
function M.join(...)
  local blocks = pandoc.Blocks({})
  for _, part in ipairs({ ... }) do
    blocks:extend(pandoc.Blocks(part))
  end
  return blocks
end

--- Attributes in name order: Lua's own order changes from one build to the next.
function M.sorted(attributes)
  local list = pandoc.List()
  for name, value in pairs(attributes) do
    list:insert({ name, value })
  end
  list:sort(function(a, b)
    return a[1] < b[1]
  end)
  return list
end

function M.details(class, summary, blocks)
  local opening = M.html('<details class="%s"><summary>%s</summary>', class, summary)
  return M.join(opening, blocks, M.html("</details>"))
end

function M.source()
  return (pandoc.path.make_relative(quarto.doc.input_file, quarto.project.directory):gsub("\\", "/"))
end

--- In the PDF, Quarto marks where each chapter or part starts with a comment that describes it.
function M.item_that_starts_at(block)
  local encoded = block.t == "RawBlock" and block.text:match("^<!%-%- quarto%-file%-metadata: (%S+)")
  return encoded and pandoc.json.decode(quarto.base64.decode(encoded), false) or nil
end

--- Quarto reads the kind of item from a block, and the folder of its images from an inline.
function M.start_of_item(facts)
  local mark = ("<!-- quarto-file-metadata: %s -->"):format(quarto.base64.encode(pandoc.json.encode(facts)))
  return { pandoc.Para(pandoc.RawInline("html", mark)), pandoc.RawBlock("html", mark) }
end

--- Give up on this chapter. slips.lua sees that it is reported.
function M.stop(problem)
  M.problem = problem .. "."
  assert(false, problem) -- Quarto's `error` only logs.
end

function M.fail(div, problem)
  local name = div.identifier ~= "" and "#" .. div.identifier or "a ." .. (div.classes[1] or "plain") .. " block"
  M.stop(name .. " " .. problem)
end

--- Remove the children of `div` that have a class, and return them.
function M.take(div, class)
  local function matches(block)
    return block.classes ~= nil and block.classes:includes(class)
  end
  local taken = div.content:filter(matches)
  div.content = div.content:filter(function(block)
    return not matches(block)
  end)
  return taken
end

function M.build_path(name)
  return pandoc.path.join({ quarto.project.directory, ".build", name })
end

function M.read_build_file(name)
  local file = assert(io.open(M.build_path(name), "rb"))
  local value = pandoc.json.decode(file:read("a"), false)
  file:close()
  return value
end

--- Labels such as "Question 2.1". A web page is one chapter; the PDF is all of them in a row.
function M.numbering(meta)
  local chapter, counts = nil, {}
  if M.is_html and pandoc.utils.type(meta.title) == "Inlines" then
    meta.title:walk({
      Span = function(span)
        if span.classes:includes("chapter-number") then
          chapter = pandoc.utils.stringify(span)
        end
      end,
    })
  end
  return {
    heading = function(header)
      local label = header.attributes.chapter -- From chapters.lua.
      if label then
        chapter, counts = label ~= "" and label or nil, {}
      end
    end,
    next = function(kind)
      counts[kind] = (counts[kind] or 0) + 1
      return ("%s %s%d"):format(kind, chapter and chapter .. "." or "", counts[kind])
    end,
  }
end

--- In the PDF, a tinted box.
function M.shaded(blocks)
  return M.join(M.typst("#shaded(["), blocks, M.typst("])"))
end

--- In the PDF, a chapter's front matter arrives as a code block. Print its description.
function M.opening_question(block)
  if block.classes:includes("quarto-title-block") then
    local description = pandoc.read(block.text, "markdown").meta.description
    return description and pandoc.Para(pandoc.Emph(description)) or {}
  end
end

local answers = pandoc.Blocks({})

--- In the PDF: the task here, and its answer at the back.
function M.printed_task(id, label, prompt, answer)
  answers:extend(M.join(M.typst("#block(sticky: true, above: 1.4em)[*%s*] <answer-%s>", label, id), answer))
  -- In a Div, the task couldn't stick to the next one.
  return M.join(M.typst('#task("%s", [', label), prompt, M.typst("], <answer-%s>) <%s>", id, id))
end

function M.back_of_book()
  return M.join(M.typst("#heading(level: 1, numbering: none)[Answers]"), answers)
end

return M
