name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag names this version
        run: |
          version="v$(node -p 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm ci
        env:
          ONNXRUNTIME_NODE_INSTALL: skip
      - run: npm run package
      - run: npx web-ext lint --source-dir dist/firefox
      - uses: actions/upload-artifact@v4
        with:
          name: zips
          path: release/*.zip
          if-no-files-found: error

  # A job of its own, so that no dependency runs with a token that can write.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: zips
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --verify-tag --title "Komefurui $GITHUB_REF_NAME" --notes "$NOTES"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: |
            Chrome・Edge では `-chrome.zip`、Firefox では `-firefox.zip` をダウンロードしてください。インストールの手順は README.ja.md をご覧ください。

            Download `-chrome.zip` for Chrome or Edge, or `-firefox.zip` for Firefox. README.md says how to install it, and CHANGELOG.md what is new.
