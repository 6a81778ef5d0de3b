-- OJS runs only in a browser. The PDF says so wherever a cell or an inline expression was.
local common = require("common")
local M = {}

function M.read_yaml(text)
  local body = text:gsub("^%s*%-%-%-", ""):gsub("\n%-%-%-%s*$", "")
  return pandoc.read("---\nignored_: 0\n" .. body .. "\n---\n", "markdown").meta
end

--- A cell's `//|` options, and its code without them.
local function read_cell(block)
  local yaml, code = "", block.text:gsub("^%s+", "") .. "\n"
  while code:match("^//|") do
    local line, rest = code:match("^//| ?(.-)\n(.*)")
    yaml, code = yaml .. line .. "\n", rest
  end
  return M.read_yaml(yaml), code:match("^%s*(.-)%s*$")
end

--- The first of the cell, the chapter and the project to set an option decides it.
local function is_on(name, options, chapter)
  for _, settings in ipairs({ options, chapter.settings, chapter.project }) do
    for _, place in ipairs({ settings, settings.execute or {} }) do
      if place[name] ~= nil then
        return place[name] ~= false
      end
    end
  end
  return true
end

local function phrase(pattern, chapter)
  local before, after = pattern:match("(.*)web edition(.*)")
  local edition = chapter.address and pandoc.Link("web edition", chapter.address) or "web edition"
  return pandoc.Emph({ before, edition, after })
end

local function note(words, chapter)
  return pandoc.Div(common.shaded(pandoc.Para(phrase(words, chapter))))
end

local function live_code(chapter)
  return note("The web edition runs live code here.", chapter)
end

local function float(id, content, caption)
  return pandoc.Div(common.join(content, caption and pandoc.Para(caption) or {}), pandoc.Attr(id))
end

--- Under the same ids as on the web, so that references work and the numbers agree.
local function printed_float(id, options, chapter)
  local absent = note("This is shown only in the web edition.", chapter)
  local captions, parts = options["fig-subcap"], pandoc.Blocks({})
  for index, caption in ipairs(pandoc.utils.type(captions) == "List" and captions or {}) do
    parts:insert(float(id .. "-" .. index, absent, caption))
  end
  return float(id, #parts > 0 and parts or absent, options["fig-cap"] or options["tbl-cap"])
end

local unlabelled = 0

local function printed_cell(block, chapter)
  local options, code = read_cell(block)
  local blocks, included = pandoc.Blocks({}), is_on("include", options, chapter)
  if included and is_on("echo", options, chapter) then
    local listing, id = pandoc.CodeBlock(code, { class = "js" }), options["lst-label"]
    blocks:insert(id and float(pandoc.utils.stringify(id), listing, options["lst-cap"]) or listing)
  end
  local label = pandoc.utils.stringify(options.label or "")
  if label == "" and options["fig-cap"] then
    unlabelled = unlabelled + 1
    label = "fig-ojs-cell-" .. unlabelled
  end
  if label:match("^fig%-") or label:match("^tbl%-") then
    blocks:insert(printed_float(label, options, chapter))
  elseif included and is_on("eval", options, chapter) and is_on("output", options, chapter) then
    blocks:insert(live_code(chapter))
  end
  return blocks
end

--- As in Quarto, an expression runs from "${" to the next "}", across any number of words.
local function without_expressions(inlines, gap)
  local result, held = pandoc.Inlines({}), nil
  for _, inline in ipairs(inlines) do
    local text = inline.t == "Str" and inline.text
    while text and text:find(held and "}" or "${", 1, true) do
      local before, after = text:match(held and "^(.-)}(.*)" or "^(.-)%${(.*)")
      result:insert(held and gap or pandoc.Str(before))
      held, text = not held and pandoc.Inlines({ pandoc.Str("${") }) or nil, after
    end
    local quoted = inline.t == "Code" and inline.text:match("^{ojs}%s");
    (held or result):insert(text and pandoc.Str(text) or quoted and gap or inline)
  end
  return result .. (held or {})
end

function M.chapter(chapter)
  local has_cells = false
  local blocks = chapter.blocks:walk({
    CodeBlock = function(block)
      if block.classes:includes("quarto-title-block") then
        chapter.settings = M.read_yaml(block.text)
      elseif block.classes:includes("{ojs}") then
        has_cells = true
        return printed_cell(block, chapter)
      end
    end,
  })
  local gap, repeated = phrase("[value in the web edition]", chapter), live_code(chapter)
  return not has_cells and blocks or blocks:walk({
    Inlines = function(inlines)
      return without_expressions(inlines, gap)
    end,
    Blocks = function(list)
      return list:filter(function(block, index)
        return not (block == repeated and list[index - 1] == repeated)
      end)
    end,
  })
end

return M
