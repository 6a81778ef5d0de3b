-- A .question div: open, choice, numeric or a drill. The markup works as it stands; scripts add marking.
local common = require("common")
local options_of = require("options")
local html, join = common.html, common.join
local M = {}

--- Turn each {name} into a span that holds the first variant's text.
local function fill_blanks(div, variant)
  return div:walk({
    Str = function(word)
      local pieces, rest = pandoc.Inlines({}), word.text
      for before, name, after in word.text:gmatch("(.-){([%w_-]+)}()") do
        local text = variant.blanks[name] or common.fail(div, "has a blank {" .. name .. "} that its drill doesn't fill")
        pieces:extend({ pandoc.Str(before), pandoc.Span(text, { ["data-blank"] = name }) })
        rest = word.text:sub(after)
      end
      return #pieces > 0 and pieces .. { pandoc.Str(rest) } or nil
    end,
  })
end

function M.numeric_variants(div)
  local drill, value = div.attributes.drill, div.attributes.value
  if drill then
    return common.read_build_file("drills.json")[drill:gsub("_", "-")]
      or common.fail(div, "names the drill '" .. drill .. "', which is neither the book's nor a function in a drills.py beside a chapter")
  elseif value then
    local number = tonumber((value:gsub("−", "-")))
    return { { value = number or common.fail(div, "needs a plain number such as -0.5 as its value") } }
  end
end

M.NUMBER_FORM = [[<form class="attempt needs-js"><label>Your answer
<input name="answer" type="text" autocomplete="off" spellcheck="false" maxlength="40"></label>
<button type="submit" class="primary" disabled>Check</button></form>]]
local PICTURE_FORM = [[<form class="attempt on-picture needs-js"><output></output>
<button type="submit" class="primary" disabled>Check</button></form>]]
local OPEN_FORM = [[<label class="attempt needs-js">Answer first, here or in your head
<textarea rows="2" maxlength="2000"></textarea></label>]]
local SELF_MARK = [[<p class="self-mark needs-js"><span>Did you have it?</span>
<button type="button" data-right>Got it</button> <button type="button">Not yet</button></p>]]
local RENEW = [[<button type="button" class="new-numbers needs-js" hidden>%s</button>]]
M.FEEDBACK = [[<div class="feedback" role="status"></div>]]

--- Review shows this link back to the section named by `see`.
local function way_back(div, headings)
  local see = div.attributes.see
  if not see then
    return {}
  elseif see:match("#") then
    return common.div("taught", pandoc.Para(pandoc.Link("Reread the section that teaches this", see)))
  end
  local heading = headings[see] or common.fail(div, "has see=\"" .. see .. "\", but no heading in its chapter has that id")
  return common.div("taught", pandoc.Para(pandoc.Link({ "Reread: " } .. heading, "#" .. see)))
end

--- Unless given: 2, or what keeps two to four significant digits of the smallest answer.
local function decimal_places(div, variants)
  local smallest = math.huge
  for _, variant in ipairs(variants) do
    smallest = variant.value == 0 and smallest or math.min(smallest, math.abs(variant.value))
  end
  local power = smallest == math.huge and 0 or math.floor(math.log(smallest, 10))
  local suited = math.max(0, 1 - power, math.min(2, 3 - power))
  if suited > 9 then
    common.fail(div, ("has the answer %g, which is too small to type. Use a smaller unit, or round it if it should be 0"):format(smallest))
  end
  local places = (div.attributes.places or tostring(suited)):match("^%d$") or common.fail(div, "needs places from 0 to 9")
  if smallest * 10 ^ tonumber(places) <= 0.5 + 1e-9 then
    common.fail(div, ("would accept 0 for %g. Raise its places, or leave them out"):format(smallest))
  end
  return places
end

local function precision_note(places)
  local words = places == "0" and "the nearest whole number" or places .. " decimal place" .. (places == "1" and "" or "s")
  return common.div("precision", pandoc.Para("Give it exactly, or to " .. words .. "."))
end

function M.render(div, label, headings)
  local variants, drill = M.numeric_variants(div), div.attributes.drill
  if div.attributes.places and not variants or drill and div.attributes.value then
    common.fail(div, "needs either a value or a drill")
  elseif drill then
    div = fill_blanks(div, variants[1])
  end
  local answers, hints = common.take(div, "answer"), common.take(div, "hint")
  if #answers ~= 1 or #answers[1].content == 0 then
    common.fail(div, "needs one ::: answer block with something in it")
  elseif #hints > (div.attributes.value and 1 or 0) then
    common.fail(div, "can have a ::: hint only if it has a value, and only one")
  end
  local attributes = { role = "group", ["aria-label"] = label, ["data-variants"] = variants and pandoc.json.encode(variants) }
  local answer, options = answers[1].content, options_of.take(div)
  local kind, prompt, form, after = "open", div.content, OPEN_FORM, {}
  local has_picture = prompt:find_if(function(block)
    return block.classes ~= nil and block.classes:includes("picture")
  end)
  if options then
    kind, form = "choice", ""
    prompt, answer = join(prompt, options_of.list(options)), options_of.explain(options, answer)
    -- Lettered points on a picture must keep their letters.
    attributes["data-in-order"] = (has_picture or div.classes:includes("in-order")) and "" or nil
  elseif drill and variants[1].picture then
    kind, form, after = "picture", PICTURE_FORM, html(RENEW, "New map")
    if not has_picture then
      common.fail(div, ('needs a ::: picture block whose cell calls figures.drills.printed("%s")'):format(drill))
    end
  elseif variants then
    local places = decimal_places(div, variants)
    kind, form, prompt = drill and "drill" or "numeric", M.NUMBER_FORM, join(prompt, precision_note(places))
    attributes["data-places"] = places
    after = drill and html(RENEW, "New numbers") or hints[1] and common.div("hint", hints[1].content, { hidden = "" }) or {}
  end
  if not common.is_html then
    return common.printed_task(div.identifier, label, prompt, answer)
  end

  attributes["data-kind"] = kind
  local outcome = kind == "open"
      and join(common.details("answer", "Show our answer", join(answer, html(SELF_MARK))), html(M.FEEDBACK))
    or join(html(M.FEEDBACK), common.details("answer", "Show the answer", answer))
  local title = html('<p class="task-label">%s <span class="task-state"></span></p>', label)
  local content = join(title, prompt, html(form), outcome, after, way_back(div, headings))
  return pandoc.Div(content, pandoc.Attr(div.identifier, { "question" }, common.sorted(attributes)))
end

return M
