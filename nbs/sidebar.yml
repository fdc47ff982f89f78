website:
  sidebar:
    contents:
      - text: Home
        href: index.ipynb
      - manual/reading_order.ipynb
      - section: Guides
        contents:
          - guides/topics.ipynb
          - guides/single_cell.ipynb
          - guides/table.ipynb
          - guides/outliers.ipynb
          - guides/maps.ipynb
          - guides/dask.ipynb
          - guides/your_data.ipynb
          - guides/benchmarks.ipynb
          - guides/ablation.ipynb
      - section: Manual
        contents:
          - manual/parameters.ipynb
          - manual/input.ipynb
          - manual/switching.ipynb
          - manual/limits.ipynb
          - manual/reference.ipynb
      - section: The geometry
        contents: geometry/*.ipynb
      - section: DelTriC as published
        contents: published/*.ipynb
      - section: Our rules
        contents: auto/*.ipynb
      - section: How NSCABDT works
        contents: spatial/*.ipynb
      - section: After the fit
        contents: results/*.ipynb
      - section: The estimators
        contents:
          - stages.ipynb
          - deltric.ipynb
          - updating.ipynb
          - bringing.ipynb
          - outliers.ipynb
          - nscabdt.ipynb
          - storage.ipynb
          - migration.ipynb
          - package.ipynb
      - section: Plots and integrations
        contents:
          - plot.ipynb
          - charts.ipynb
          - widgets.ipynb
          - sliders.ipynb
          - tl.ipynb
          - topics.ipynb
          - distributed.ipynb
          - demo.ipynb
      - section: The papers, reproduced
        contents: papers/*.ipynb
      - section: The engine
        contents: engine/*.ipynb
      - section: Experiment code
        contents: experiments/*.ipynb
      - section: Benchmark code
        contents: benchmarks/*.ipynb
      - section: Tests
        contents: tests/*.ipynb
