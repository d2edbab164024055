owned: '{{holder}} 소유'
occupied: '{{holder}} 점령 중'
sphere: '{{holder}} 세력권'
capital-of: '{{holder}} 수도'
parts: '{{join parts "; "}}'
title: 병력
hint: '{{#if hasOwn}}아군 병력은 결산서에 있습니다. {{/if}}지역과 인접 지역을 자세히 보려면 "보기 지역"을{{#if hasOdds}}, 공격 승산은 "확률 유닛 대 지역"을{{/if}} 보내세요.'
unheld: 소유국 없음
at-sea: 해상
off-board: 지도 밖
next-to: '{{place}} 인접 지역'
no-forces: '보이는 병력 없음: {{join places ", "}}.'
holds-nothing: '{{holder}}: 영토도, 보이는 병력도 없습니다.'
how-to-show: '"보기" 뒤에 지역, 자리 또는 진영의 이름을 쓰세요.'
no-such-name: '"{{word}}"에 해당하는 지역, 자리, 진영이 없습니다.{{#if suggestion}} 혹시 "{{suggestion}}"인가요?{{else}} 판 전체는 "현황"으로 볼 수 있습니다.{{/if}}'
force: '{{holder}}: {{units}}'
odds-title: '{{attack}} 대 {{place}}'
odds-place-meant: '방어 측이 지역이라면, 혹시 "{{suggestion}}"인가요?'
odds-defenders: '현재 방어 병력 — {{join forces "; "}}.'
odds-undefended: '보이는 한 {{place}}에는 방어 병력이 없습니다.'
odds-as-if-at-war: '{{holders}} 측과 전쟁 중이라고 가정했습니다.'
