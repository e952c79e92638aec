# The quick checks of scripts/test, with the tools that it pins. Run it once first, to install them.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy --strict src
        language: system
        files: ^src/.*\.py$
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: .venv/bin/lint-imports --no-logo
        language: system
        files: ^src/.*\.py$
        pass_filenames: false
      - id: biome
        name: Biome
        entry: npm exec --no -- biome check --error-on-warnings
        language: system
        types_or: [javascript, css, json]
        pass_filenames: false
      - id: tsc
        name: tsc
        entry: npm exec --no -- tsc
        language: system
        types_or: [javascript, ts]
        pass_filenames: false
