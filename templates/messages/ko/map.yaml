aboard: 수송선에 탑승
air-base: 공군 기지
aligned: '{{power}} 측 소국과 그 병력'
army: 군 번호와 부대 수
barrier: 통행 불가
base: 해군 기지
battle: 전투
blank: 게임 외 지역
canal: '{{canal}}: {{places}} 지배 필요'
capital: 수도
closed: 진입 금지
closer: 여기서 생략된 것은 확대 지도에 있습니다.
contested: 교전 중
controlled: 장악한 해역
convoy: 호송 해역
kamikaze: 가미카제 해역
counter: 유닛과 전투력-손실 계수-이동력
damage: 피해
factory: 공장
factory-size: 공장과 생산 한도
forces: '{{cap legend}}'
fort: 요새
fort-level: 요새와 방어력
fortifications: 방어 시설과 그 점수
how-to-ask: '받으려면 "지도 {{title}}"처럼 보내거나 "지도" 뒤에 지역 이름을 쓰세요.'
leaning: '친{{side}} 중립국과 그 병력'
lesser-nations: '기타 {{side}}'
link: 인접
manned: 큰 점에는 유닛이 있음
mines: 기뢰 지대
minor: 소국
move: 직전 이동
neutral: 소유국 없음
no-such-view: '"{{name}}": 그런 이름의 지도나 지역이 없습니다.'
none: 이 게임에서는 지도를 메일로 보내지 않습니다.
objective: 목표 지점
occupied: 점령지
only-for: '{{nations}} 전용'
other-views: '다른 지도: {{titles}}.'
part: '{{place}} 일대'
port: 항구
reduced: 감소 상태
restricted: 일부 국가 전용
revolt: 반란
river: 강 또는 해협
road: 도로
ruin: 폐허
siege: 포위
sphere: 세력권
strict-neutral: 중립국과 그 병력
temple: 신전
trading-post: 교역소
trench: 참호
trench-level: 참호와 단계
unnamed-canal: 운하
value: 수입
views: 이 게임의 지도
whole-board: 전체 지도
