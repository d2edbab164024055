owner: 소유자
control: 지배
occupier: 점령자
patron: 후원국
holders: 보유자
units: 부대
cargo: 화물
contested: 교전 중
mobilised: 동원됨
closed: 폐쇄됨
shared: 공유됨
neutral: 중립
strict: 엄정 중립
pro-allies: 친연합국
pro-axis: 친추축국
attacked: 공격받음
facilities: 시설
damage: 피해
damaged-battleship: 손상된 전함
damaged-carrier: 손상된 항공모함
was: 턴 시작 때의 소유자
spent: 이동을 마친 부대
spent_cargo: 이동을 마친 수송선
flying: 비행 중인 항공기
trapped: 손상된 항공모함의 항공기
unit: 부대
range: 남은 항속 거리
kind: 종류
civilised: 문명
barbarian: 야만
governor: 총독
population: 인구
loyalty: 충성도
revolt: 반란
buildings: 건물
port: 항구
road: 도로
temple: 신전
post: 교역소
natives: 토착민
siege: 포위
fleet: 함대
size: 규모
since: 시작 턴
until: 종료 턴
held: 유지한 턴 수
raided: 약탈당함
razed: 파괴됨
militiaSpent: 민병대 소진
trench: 참호
fort: 요새
intact: 온전함
besieged: 포위됨
destroyed: 파괴됨
dig: 참호를 파는 부대
armies: 군대
at: 위치
commander: 지휘관
commanders: 지휘관
immuneUntil: 지휘권 보장 턴
losses: 손실
name: 이름
nation: 국가
nations: 국가
skill: 능력
age: 나이
ruler: 통치자
female: 여성
perk: 특기
captor: 포로로 잡은 국가
round: 라운드
turn: 턴
phase: 단계
ask: 질문 사용
stage: 단계
order: 진행 순서
active: 차례인 진영
winner: 승자
winners: 승자
treasury: 국고
money: 자금
goods: 물자
capital: 수도
powers: 강국
families: 가문
influence: 영향력
freedom: 자유
militiaPower: 민병대 전력
guardPower: 근위대 전력
levies: 징집
hired: 고용
motions: 안건
out: 게임에서 제외
relations: 관계
state: 상태
war: 전쟁
truce: 휴전
alliance: 동맹
wars: 전쟁
at_war: 참전국
usa_at_war: 미국 참전
submarine_warfare: 잠수함전
just_declared: 지난 턴 이후 선언됨
revolution: 혁명
provoked: 도발당함
achieved: 달성한 목표
xp: 경험
weariness: 전쟁 피로
piety: 신앙심
morale: 사기
supply: 보급
limits: 한도
traits: 특성
tactics: 전술
unpaid: 급료 미지급
offers: '고용 가능한 용병'
transit: '통행권'
armyLimit: '군대 수 한도'
fleetLimit: '함선 수 한도'
org: '조직력'
navalOrg: '해군 조직력'
widthBonus: '전선 폭 보너스'
navalWidthBonus: '해상 전선 폭 보너스'
strengthBonus: '전력 보너스'
manpowerBonus: '인력 보너스'
seaRange: '항해 거리'
shipsPerTurn: '턴당 건조 함선'
upkeepRate: '유지비 비율'
holdTurns: '점령 유지 턴 수'
annexLimit: '합병 한도'
lendLimit: '대여 한도'
piracyRate: '해적질 비율'
vp: 승점
events: 이벤트
beachhead: 교두보
hand: 손패
deck: 덱
discard: 버린 카드
face_up: 공개된 카드
used: 사용한 카드
reserve: 예비대
eliminated: 제거된 부대
removed: 영구 제거
war_status: 전쟁 상태
commitment: 참전 수준
mo: 의무 공세
rp: 보충 점수
sizes: 카드 수
points: 점수
spaces: 지역
holder: '보유자'
seat: '자리'
side: '진영'
place: '지역'
card: '카드'
factory: '공장'
