-- Save a chapter, with its inline values filled in, as notebook cells for pipeline/notebook.py.
local common = require("common")
local exercises = require("exercises")
local M = {}

local function is_left_out(class)
  return pandoc.List({ "cell-output", "hidden", "question", "not-in-notebook" }):includes(class)
end

local function to_markdown(blocks)
  local standalone = pandoc.Pandoc(blocks):walk({
    Cite = function()
      return pandoc.Inlines("the figure")
    end,
    Link = function(link)
      return not link.target:match("^https?:") and link.content or nil
    end,
    Div = function(div)
      return div.content
    end,
  })
  return pandoc.write(standalone, "gfm+tex_math_dollars-tex_math_gfm", { wrap_text = "none" })
end

function M.write(doc)
  local name = pandoc.path.split_extension(pandoc.path.filename(quarto.doc.input_file))
  local path = common.build_path(name .. ".cells.json")
  if not doc.meta.notebook then
    return os.remove(path)
  end
  local cells, prose = pandoc.List(), pandoc.Blocks({})
  local function flush()
    if #prose > 0 then
      cells:insert({ kind = "markdown", source = to_markdown(prose) })
      prose = pandoc.Blocks({})
    end
  end
  local function code(source)
    flush()
    cells:insert({ kind = "code", source = source })
  end

  local function visit(blocks)
    for _, block in ipairs(blocks) do
      local classes = block.classes or pandoc.List()
      if classes:includes("exercise") then
        local exercise = exercises.parse(block)
        prose:extend(exercise.prompt)
        code(exercise.starter.text)
        code(("from costfn.lab import %s\n\n%s(%s)"):format(exercise.checker, exercise.checker, exercise.name))
        prose:extend(exercises.reveals(exercise))
      elseif classes:includes("cell-code") then
        code(block.text)
      elseif classes:includes("cell-output-markdown") then
        prose:extend(block.content)
      elseif not classes:find_if(is_left_out) then
        if block.t == "Div" then
          visit(block.content)
        else
          prose:insert(block)
        end
      end
    end
  end
  visit(doc.blocks)
  flush()

  local file = assert(io.open(path, "wb"))
  file:write(pandoc.json.encode(cells))
  file:close()
end

return M
