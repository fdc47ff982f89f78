project:
  type: website

filters: [anchors.lua]

format:
  html:
    theme: [cosmo, styles.scss]
    toc: true
    code-overflow: wrap
    html-math-method: mathml
    grid:
      sidebar-width: 210px
      body-width: 960px
      margin-width: 160px
      gutter-width: 1rem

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
