name: 不具合の報告（日本語）
description: ニコニコのページやコメふるいの画面で、うまく動かないとき
body:
  - type: textarea
    id: what
    attributes:
      label: 不具合の内容
      description: どんな操作をして、どうなるはずが、実際にはどうなったかを教えてください。報告は公開されるため、ユーザーIDは書かないでください。
    validations:
      required: true
  - type: dropdown
    id: where
    attributes:
      label: 発生した場所
      description: 埋め込みプレーヤーとスマートフォン版サイトには対応していません。
      options: [動画, ショート, 生放送, タイムシフト, ポップアップ・詳細設定, その他]
    validations:
      required: true
  - type: textarea
    id: diagnostics
    attributes:
      label: 診断情報
      description: 不具合が起きたページでコメふるいのアイコンをクリックし、「詳細設定」→「診断情報」→「コピー」の順に押して、ここに貼り付けてください。そのタブの状態も一緒にコピーされます。コメントの本文、タイトル、IDは含まれません。開けない場合は、ブラウザの名前とバージョンを書いてください。
      render: json
    validations:
      required: true
