a-building: 건물
a-climate: 기후
a-commander: 지휘관
a-good: 상품
a-land-unit: 육상 유닛
a-mercenary: 용병 유닛
a-native-list: 원주민 목록
a-perk: 특성
a-place: 장소
a-province: 지방
a-regular: 정규 육상 유닛
a-sea-zone: 해역
a-seat: 플레이어 국가
a-tactic: 전술
a-terrain: 지형
a-water: 수역 종류
a-weather: 날씨
bad-id: id에는 영문 소문자, 숫자, "_"만 쓸 수 있습니다
reserved-id: 예약된 단어입니다. 다른 id를 고르세요

# Scenarios
too-few-nations: 게임에는 국가가 둘 이상 있어야 합니다
kept-for-natives: '"{{id}}": 회색 지방의 원주민이 쓰는 id입니다'
nation-and-state: '"{{id}}": 플레이어 국가이면서 AI 국가일 수는 없습니다'
twin-zones: '{{number}}번은 "{{first}}" 해역도 쓰고 있습니다'
city-border: 도시는 자기 지방과 해역에만 접합니다. "{{other}}" 지역은 둘 다 아닙니다
city-apart: '"{{id}}" 도시는 자기 지방에 접해야 합니다'
not-its-province: '"{{province}}": "{{id}}" 도시가 있는 지방이 아닙니다'
not-its-city: '"{{city}}": "{{id}}" 지방의 도시가 아닙니다'
over-mountains: '"{{one}}", "{{other}}" 두 지방이 산맥을 사이에 두고도 접해 있습니다'
no-border: '"{{one}}", "{{other}}" 두 지방은 접해 있지 않습니다'
not-in-order: 손실 순서에 "{{id}}" 항목이 빠져 있습니다
mercenary-afloat: 용병은 육상 유닛이어야 합니다
no-steps: 육상 유닛에는 이동력이 있어야 합니다
ratios-fall: ratioFrom 값은 행마다 커져야 합니다

# Positions
nothing-owned: '아무도 영토가 없습니다. "base: opening" 또는 "base: empty"를 지정하세요'
relation-key: 키는 england-france처럼 두 국가를 알파벳순으로 적습니다
army-key: 키는 france-1처럼 국가와 1부터 {{most}}까지의 번호로 적습니다
bare-sea: 해역에는 "units"만 둘 수 있습니다
misplaced-unit: '"{{unit}}" 유닛은 여기에 둘 수 없습니다. 수비대는 도시에만 있고, 군은 "armies"에 적습니다'
ships-in-army: 군에는 육상 유닛만 들어갑니다. 함선은 "spaces"에 적습니다
foreign-commander: '"{{id}}": 다른 국가의 지휘관입니다'
leads-already: '"{{id}}": 이미 "{{first}}" 군을 지휘하고 있습니다'
