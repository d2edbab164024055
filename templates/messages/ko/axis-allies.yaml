all-of: '{{unit}} 전부'
all-units: 전 병력
count-without-unit: '숫자 {{count}} 뒤에 유닛이 없습니다. 수량은 유닛 앞에 적어 주세요: "3 보병, 1 포병".'
half-a-journey: '장소가 하나뿐입니다. 출발지와 도착지를 모두 적어 주세요: "A -> B".'
request-damaged: '{{force}}(반파)'
request-empty: '{{force}}(공선)'
request-loaded: '{{force}}(적재)'
types-only: '손실 순서에는 수량 없이 먼저 잃을 유닛부터 적습니다: "손실 포병, 보병".'
volley: '{{power}} {{force}}{{#if boost}}({{boost}}){{/if}}, {{target}} 이하 명중: {{hits}}발 명중'
