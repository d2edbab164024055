whole-table: 전체
luck-none: '{{who}}: 아직 굴린 주사위가 없습니다.'
luck-hits: '{{who}}: 주사위 {{dice}}개 중 {{scored}}개 명중, 기댓값 {{num expected}} (z = {{signed z}}). {{verdict}}'
luck-faces: '{{who}}: {{range}} 주사위 {{dice}}개의 평균 {{num mean}}, 기댓값 {{num expected}} (z = {{signed z}}). {{verdict}}'
too-few: 운을 따지기에는 주사위가 너무 적습니다.
average: 평균 수준입니다.
bit-lucky: 운이 조금 좋지만 흔한 정도입니다.
bit-unlucky: 운이 조금 나쁘지만 흔한 정도입니다.
lucky: 운이 좋습니다. 공정한 주사위에서 40명에 한 명 이하로 겪는 일입니다.
unlucky: 운이 나쁩니다. 공정한 주사위에서 40명에 한 명 이하로 겪는 일입니다.
very-lucky: 운이 매우 좋습니다. 공정한 주사위에서 700명에 한 명 이하로 겪는 일입니다.
very-unlucky: 운이 매우 나쁩니다. 공정한 주사위에서 700명에 한 명 이하로 겪는 일입니다.
bit-high: 조금 높지만 흔한 정도입니다.
bit-low: 조금 낮지만 흔한 정도입니다.
high: 높은 편입니다. 공정한 주사위에서 40명에 한 명 이하로 겪는 일입니다.
low: 낮은 편입니다. 공정한 주사위에서 40명에 한 명 이하로 겪는 일입니다.
very-high: 매우 높습니다. 공정한 주사위에서 700명에 한 명 이하로 겪는 일입니다.
very-low: 매우 낮습니다. 공정한 주사위에서 700명에 한 명 이하로 겪는 일입니다.

# The page
title: '{{game}} 게임의 주사위'
intro: 게임의 공개 기록입니다. 이 페이지는 브라우저 안에서 모든 주사위를 다시 계산하며, 어디에도 정보를 보내지 않습니다.
not-run: 아직 검증하지 않았습니다. 스크립트가 필요하니 메일 미리 보기가 아닌 브라우저에서 파일을 여세요.
sound: 공개된 주사위가 모두 비밀값과 명령에서 나온 값과 같고, 장부도 온전합니다.
not-replayed: '규칙상 꼭 이 주사위를 굴려야 했는지, 그 결과가 맞는지, 게임이 어떻게 끝났는지는 여기서 확인하지 않습니다. 이 파일을 "referee verify"에 넣으면 확인할 수 있습니다.'
damaged: 이 파일의 데이터가 손상되어 아무것도 확인하지 못했습니다. 기록을 다시 받으세요.
counts: '턴 {{turns}}개, 주사위 {{dice}}개, 장부 항목 {{entries}}개.'
broken: 이 기록은 검증을 통과하지 못했습니다.
fault-entry: '{{seq}}번 항목: {{reason}}'
fault-chain: 기록된 뒤에 바뀌었거나 옮겨졌거나 빠졌습니다.
fault-commitment: 비밀값이나 명령에 맞는 약정값이 앞에 없습니다.
fault-orders: 해시가 유효했던 명령의 해시와 다릅니다.
fault-beacon: 명령을 잠글 때 지정한 비컨이 아닙니다.
fault-seed: 시드가 비밀값과 명령에서 나온 값과 다릅니다.
fault-dice: 주사위가 시드에서 나온 값과 다릅니다.
fault-game-secret: 공개된 게임 비밀값과 맞지 않습니다.
fault-revision: 허용되지 않는 곳에서 규칙의 개정판이 바뀝니다.
fault-summary: 요약이 장부와 맞지 않습니다.
head-label: 받은 보고서에 적힌 장부의 최신 해시
head-help: 붙여 넣으면 그 보고서까지의 기록이 바뀌지 않았는지 확인합니다.
head-found: '{{seq}}번 항목입니다. 여기까지의 기록은 바뀌지 않았습니다.'
head-missing: 이 해시를 가진 항목이 없습니다. 기록이 고쳐졌거나, 보고서가 이 페이지보다 나중에 나온 것입니다.
head-short: 해시는 64자입니다.
luck: 운
luck-chart: 막대는 주사위가 평균에서 얼마나 벗어났는지를 나타내는 z 점수입니다. 공정한 주사위는 20번 중 19번 색칠된 구간 안에 듭니다.
luckiest: '가장 운 좋은 전투: {{n}}턴 {{place}}, {{scored}}개 명중, 기댓값 {{num expected}}.'
unluckiest: '가장 운 나쁜 전투: {{n}}턴 {{place}}, {{scored}}개 명중, 기댓값 {{num expected}}.'
highest: '눈이 가장 높았던 곳: {{n}}턴 {{place}}, 합 {{num scored}}, 기댓값 {{num expected}}.'
lowest: '눈이 가장 낮았던 곳: {{n}}턴 {{place}}, 합 {{num scored}}, 기댓값 {{num expected}}.'
spread-few: '{{range}} 눈의 분포: 검정하기에는 주사위가 너무 적습니다.'
spread-even: '{{range}} 눈의 분포: 공정한 주사위답게 고릅니다 (카이제곱 p = {{num p}}).'
spread-uneven: '{{range}} 눈의 분포: 고르지 않습니다. 공정한 주사위에서 20번에 한 번 이하로 나옵니다 (카이제곱 p = {{num p}}).'
spread-far: '{{range}} 눈의 분포: 매우 고르지 않습니다. 공정한 주사위에서 1,000번에 한 번도 나오지 않습니다 (카이제곱 p < 0.001).'
moderation: 진행자의 조치
no-moderation: 진행자가 개입한 적이 없습니다.
act: '{{seq}}번 항목, {{when}}'
act-rollback: '게임을 되돌렸습니다{{#if voided}} ({{voided}}턴 무효){{/if}}.'
act-edit: 상황을 수정했습니다.
act-restore: 백업에서 게임을 복원했습니다.
act-rekey: 새 게임 비밀값으로 게임을 이어 갑니다.
act-order: '{{seat}}의 명령을 대신 내렸습니다.'
act-end: '게임을 끝냈습니다.{{#if winners}} 승자: {{and winners}}.{{/if}}{{#if isDraw}} 무승부입니다.{{/if}}'
act-agreed-edit: '플레이어들이 합의하여 포지션을 수정했습니다.'
act-agreed-rollback: '플레이어들이 합의하여 게임을 되돌렸습니다.{{#if voided}} 무효가 된 턴: {{voided}}.{{/if}}'
act-force: '명령을 더 기다리지 않고 {{n}}턴을 처리했습니다.'
act-hold: '턴 처리를 보류했습니다.'
act-release: '{{#if reports}}{{reports}}턴의 보고서를 공개했습니다.{{else}}보류나 검토를 마치고 게임을 이어 갔습니다.{{/if}}'
act-pause: '게임을 일시정지하고 시계를 멈췄습니다.'
act-resume: '게임을 재개했습니다.'
act-extend: '마감을 옮겼습니다{{#if deadline}}: {{deadline}}{{/if}}.'
act-set: '"{{key}}" 설정을 바꿨습니다: {{value}}.'
act-ruling: '{{n}}턴에 관한 {{dispute}}번 이의를 판정했습니다.'
act-event: '{{#if n}}{{n}}턴 보고서에 {{/if}}세계 사건을 덧붙였습니다.'
act-chronicle: '{{#if n}}{{n}}턴 {{/if}}연대기에 글을 덧붙였습니다.'
act-announce: '공지를 했습니다.'
act-replace-by-player: '{{and seats}} 자리를 새 플레이어에게 맡겼습니다.'
act-replace-by-bot: '{{and seats}} 자리를 봇에게 맡겼습니다.'
act-replace-by-nobody: '{{and seats}} 자리를 누구나 맡을 수 있게 비웠습니다.'
act-address: '{{and seats}} 플레이어의 주소를 바꿨습니다.'
act-add-observer: '관전자를 추가했습니다.'
act-remove-observer: '관전자를 제거했습니다.'
act-handover: '게임을 다른 진행자에게 인계했습니다.'
act-drop: '보내지 못한 메일 {{count}}통을 폐기했습니다.{{#if seats}} 받는 이: {{and seats}}.{{/if}}'
change: '{{field}}: 이전 {{from}}, 이후 {{to}}.'
change-withheld: '비밀인 부분의 수정이 있다면 늦어도 게임이 끝날 때 공개됩니다.'
value-yes: '예'
value-no: '아니요'
value-none: '없음'
value-field: '{{field}} ({{value}})'
value-numbered: '{{name}} {{number}}'
value-pair: '{{name}} – {{other}}'
value-reduced: '{{name}}(약화)'
dice: 모든 주사위
turn: 턴
nation: 국가
kind: 종류
any: 전체
turn-title: '{{n}}턴 · {{round}}라운드'
start-title: 게임 시작
free-title: '자유 굴림 {{k}}'
total: '합계: {{total}}'
void: 무효
no-dice: 공개된 주사위가 없습니다.
nothing-fits: 조건에 맞는 주사위가 없습니다.
more: 더 보기
proof: 명령과 증명
withheld: 아직 비공개입니다. 늦어도 게임이 끝날 때 공개됩니다.
silent: 명령이 없었습니다.
beacon: 비컨
limits: 이 페이지로 알 수 없는 것
limits-rules: '명령을 규칙대로 다시 진행해 보거나 비컨의 서명을 확인하지는 않습니다. 둘 다 "referee verify"가 해 주며, 이 파일을 그대로 읽을 수 있습니다.'
limits-host: 이 페이지는 스크립트까지 서버 운영자가 만든 것입니다. 운영자를 전혀 믿지 않고 확인하려면 직접 설치한 프로그램이나 openssl을 쓰세요.
