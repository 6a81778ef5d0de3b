-- Hand `page-footer` to the page's template. Quarto then resolves its links and shortcodes.
local M = {}

--- The setting's paths start from the project, whichever page they are on.
local function from_project(path)
  return (path:match("^%a[%w+.-]*:") or path:match("^[/#]")) and path or "/" .. path
end

local function region(value)
  local is_list = pandoc.utils.type(value) == "List"
  local blocks = pandoc.Blocks({})
  for _, item in ipairs(is_list and value or { value }) do
    if pandoc.utils.type(item) == "table" then
      item = item.href and { pandoc.Link(item.text or item.href, pandoc.utils.stringify(item.href)) } or item.text
    end
    blocks:extend(pandoc.utils.type(item) == "Blocks" and item or { pandoc.Para(item) })
  end
  return blocks:walk({
    Link = function(link)
      link.target = from_project(link.target)
      return link
    end,
    Image = function(image)
      image.src = from_project(image.src)
      return image
    end,
  })
end

function M.add(meta)
  local footer = meta.book["page-footer"]
  if not footer then
    return
  end
  footer = pandoc.utils.type(footer) == "table" and footer or { center = footer }
  meta["footer-regions"] = pandoc.List()
  for _, side in ipairs({ "left", "center", "right" }) do
    if footer[side] then
      meta["footer-regions"]:insert({ side = side, text = region(footer[side]) })
    end
  end
end

return M
