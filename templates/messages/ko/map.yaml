barrier: 통행 불가
base: 해군 기지
battle: 전투
blank: 게임 외 지역
capital: 수도
closed: 진입 금지
closer: 이름이 없는 지역은 확대 지도에 있습니다.
contested: 교전 중
controlled: 장악한 해역
factory: 공장
forces: '{{cap legend}}'
fort: 요새
link: 인접
mines: 기뢰 지대
minor: 소국
move: 직전 이동
neutral: 소유국 없음
objective: 목표 지점
occupied: 점령지
part: '{{place}} 일대'
revolt: 반란
ruin: 폐허
siege: 포위
trench: 참호
whole-board: 전체 지도
