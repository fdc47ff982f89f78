project:
  type: website

filters: [anchors.lua]

format:
  html:
    theme: [cosmo, styles.scss]
    toc: true
    html-math-method: mathml
    grid:
      body-width: 960px

website:
  page-navigation: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1

# nbdev writes nbdev.yml from pyproject.toml.
metadata-files: [nbdev.yml, sidebar.yml]
