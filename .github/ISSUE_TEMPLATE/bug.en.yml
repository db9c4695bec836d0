name: Bug report (English)
description: Something does not work on Nicovideo, or in Komefurui's own pages
body:
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: What you did, what you expected and what you saw. This report is public, so leave out user ids.
    validations:
      required: true
  - type: dropdown
    id: where
    attributes:
      label: Where?
      description: Embedded players and the mobile site are not covered.
      options: [A video, A short, A live broadcast, A time-shift, The popup or options, Somewhere else]
    validations:
      required: true
  - type: textarea
    id: diagnostics
    attributes:
      label: Diagnostics
      description: >-
        On the page that has the problem, click Komefurui's icon and choose Options → Diagnostics → Copy.
        The report includes a check of that tab. It holds no comment text, titles or ids.
        If you cannot open it, give your browser and its version.
      render: json
    validations:
      required: true
