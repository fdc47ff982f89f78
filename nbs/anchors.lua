-- Links name a heading as JupyterLab does (#Its-title?). The site's ids are plainer (#its-title).
function Link(link)
  local page, heading = link.target:match("^([%w_./]+%.ipynb)#(.+)$")
  if page then
    link.target = page .. "#" .. heading:lower():gsub("[^%w_.-]", "")
  end
  return link
end
