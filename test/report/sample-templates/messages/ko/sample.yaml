words: "{{text}}"
year: "{{year}}년"
task: 올해의 명령을 내려 주세요.
fallback: 군대는 제자리를 지킵니다.
invades: '{{josa seat "이/가"}} 센강을 건너 {{at place}} 잉글랜드군을 격파한다. 살아남은 자들은 루앙에 틀어박힌다.'
musters: '{{josa seat "이/가"}} 민병을 소집한다.'
turn-order: "턴 순서: {{seats}}."
won: "{{place}}: {{seat}} 승리"
round: "{{n}}라운드"
throws: "{{force}}, 2 이하 명중:"
done: 완료.
forces: 병력
place: 지역
income: 수입
luck: "{{seat}}: 기대값 1회에 명중 2회."
