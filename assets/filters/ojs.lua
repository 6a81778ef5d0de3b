-- OJS cells and ojs_define, in the site and in the PDF.
local common = require("common")
local printed = require("ojs_print")
local M = {}

--- The PDF is one document, in which Quarto starts each chapter with a comment that names it.
local function chapters_of(doc)
  local file = assert(io.open(pandoc.path.join({ quarto.project.directory, "_quarto.yml" })))
  local project = printed.read_yaml(file:read("a"))
  file:close()
  local site = doc.meta.book["site-url"]
  local chapters = pandoc.List()
  for index, block in ipairs(doc.blocks) do
    local about = block.t == "RawBlock" and block.text:match("quarto%-file%-metadata: (%S+)")
    local source = about and pandoc.json.decode(quarto.base64.decode(about), false).bookItemFile
    if source or index == 1 then
      local page = source and source:gsub("\\", "/"):gsub("%.%w+$", ".html")
      local address = site and page and pandoc.utils.stringify(site):gsub("/$", "") .. "/" .. page
      local blocks = pandoc.Blocks({})
      chapters:insert({ blocks = blocks, source = source, address = address, project = project, settings = {} })
    end
    chapters[#chapters].blocks:insert(block)
  end
  return chapters
end

--- Quarto keeps a hidden copy of each cell on the web page, for its own runtime's messages.
local function drop_ojs_source(block)
  return block.classes:includes("js") and block.classes:includes("hidden") and {} or nil
end

--- Remove the Python outputs that `unwanted(output, key)` picks. A key is the same in both formats.
local function without_outputs(node, unwanted)
  return node:walk({
    Div = function(cell)
      local count = cell.attributes.execution_count
      cell.content = cell.content:filter(function(output, index)
        return not (count and output.t == "Div" and unwanted(output, count .. "." .. index))
      end)
      return count and cell
    end,
  })
end

--- Outside HTML, ojs_define looks like any HTML output. So the site, which is rendered first,
--- leaves a record of which outputs are only data.
local function record_name(source)
  return "ojs-define-" .. pandoc.utils.sha1((source:gsub("\\", "/"))) .. ".json"
end

--- The data goes to the end of the page, where no figure can take it for a panel.
local function for_site(doc)
  local data, keys = pandoc.Blocks({}), {}
  doc = without_outputs(doc, function(output, key)
    local script = output.content[1]
    if script and script.t == "RawBlock" and script.text:match('^%s*<script type="ojs%-define">') then
      data:insert(script)
      keys[key] = true
    end
    return keys[key]
  end)
  local source = pandoc.path.make_relative(quarto.doc.input_file, quarto.project.directory)
  local record = common.build_path(record_name(source))
  if #data > 0 then
    assert(io.open(record, "wb")):write(pandoc.json.encode(keys)):close()
  else
    os.remove(record)
  end
  doc.blocks:extend(data)
  return doc:walk({ CodeBlock = drop_ojs_source })
end

local function for_print(chapter)
  local name = record_name(chapter.source or "")
  if pandoc.path.exists(common.build_path(name)) then
    local keys = common.read_build_file(name)
    chapter.blocks = without_outputs(chapter.blocks, function(_, key)
      return keys[key]
    end)
  end
  return printed.chapter(chapter)
end

function M.render(doc)
  if common.is_html then
    return for_site(doc)
  end
  doc.blocks = common.join(table.unpack(chapters_of(doc):map(for_print)))
  return doc
end

return M
