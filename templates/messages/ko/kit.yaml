draw: 게임이 무승부로 끝났습니다.
legend: 각 지역은 차지한 쪽의 색으로 표시됩니다.
no-odds: 이 게임에는 승률 계산기가 없습니다.
over: 게임 종료
pass: 아무것도 하지 않음
points: 점수
round: "{{round}}라운드"
seating: 이 게임은 1명부터 {{most}}명까지 할 수 있습니다.
too-many-standing: '상시 명령이 이미 {{limit}}개여서 더 둘 수 없습니다. 장소를 적지 않은 명령은 모든 곳에 적용됩니다.'
winners: "승자는 {{and winners}}입니다."
figures: 현황
seat: 진영
offer-default: 기본값 선택
pick-units: '어느 유닛입니까?'
pick-place: '어디로 갑니까?'
pick-target: '목표는 어디입니까?'
pick-number: '얼마나 합니까?'
changed-reading: 명령을 플레이어가 실제로 쓰는 여러 형태로 읽습니다. 명령 안의 이해하지 못한 단어를 버리거나 유닛으로 여기지 않으며, 조건이 붙은 명령은 거부합니다.
