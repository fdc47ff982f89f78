project:
  output-dir: _docs

website:
  title: "deltric"
  site-url: "/"
  description: "Clusters and outliers in one fit, with no tuning"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
