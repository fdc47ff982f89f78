website:
  sidebar:
    contents:
      - text: Home
        href: index.ipynb
      - manual/reading_order.md
      - section: Guides
        contents:
          - guides/topics.ipynb
          - guides/single_cell.ipynb
          - guides/outliers.ipynb
          - guides/maps.ipynb
          - guides/dask.ipynb
          - guides/benchmarks.ipynb
          - guides/ablation.ipynb
      - section: Manual
        contents:
          - manual/parameters.ipynb
          - manual/input.md
          - manual/switching.md
          - manual/limits.md
          - manual/reference.qmd
      - section: How DelTriC works
        contents: algorithm/*.ipynb
      - section: How NSCABDT works
        contents: spatial/*.ipynb
      - section: The papers, reproduced
        contents: papers/*.ipynb
      - section: Integrations
        contents: integrations/*.ipynb
      - section: Tools
        contents: tools/*.ipynb
      - section: Experiment code
        contents: experiments/*.ipynb
      - section: Benchmark code
        contents: benchmarks/*.ipynb
      - section: Tests
        contents: tests/*.ipynb
