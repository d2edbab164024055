a-card: 카드
a-nation: 국가
a-space: 지역
a-unit: 유닛
bad-id: 'id에는 영문 소문자, 숫자, "-", "_"만 쓸 수 있습니다'
cut-off: '"{{start}}"에서 "{{id}}"까지 가는 길이 없습니다. 경계를 추가하세요'
not-another-space: '"{{id}}": 이 지도의 다른 지역이 아닙니다'
not-once: '"{{id}}": 여기에 한 번 나와야 하는데 {{times}}번 나옵니다'
no-such-space: '지도에 "{{id}}" 지역이 없습니다'
one-way-border: '경계가 한쪽에만 적혀 있습니다. "{{other}}"의 이웃 목록에 "{{id}}" 항목을 추가하세요'
twin-spaces: '두 지역의 id가 모두 "{{id}}"입니다'
unknown: '알 수 없는 {{what}}: "{{id}}"'
not-whole: '정수여야 합니다'
