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
side: 진영
place: 지역
card: 카드
factory: '공장'

# Questions and combats
question: 열린 질문
question/seat: 질문 대상
seats: 질문 대상
combat: 전투
battle: 교전
agenda: 남은 절차
task: 절차
task/round: 전투 라운드
attack: 공격
attacks: 공격
defend: 방어
defence: 방어
attacker: 공격 측
defender: 방어 측
attackers: 공격 부대
defenders: 방어 부대
retreat: 후퇴
fire: 사격
hits: 명중
force: 부대
count: 수
to: 목적지
by: 주체
verb: 명령

# Axis & Allies
power: 국가
zone: 해역
zones: 해역
submerge: 잠항
rounds: 라운드 수
tactics/until: 교전을 중단할 군함 수
includingUsa: 미국도 공격
asks: 라운드마다 묻기
diving: 잠항하는 국가
engaged: 교전을 시작한 국가
thrown: 굴린 주사위
faces: 나온 눈
fought: 전투 종료
intent: 남은 명령
began: 턴 시작 때의 상태
landings: 상륙
holds: 적재한 수송선
landsIn: 상륙 지점
lands: 상륙함
aborted: 취소된 상륙
flights: 출격
path: 경로
placements: 배치
picks: 동맹국 선택
verb/sponsor: 중립국 군대를 받을 국가
verb/award: 영토를 받을 국가
revolution/happened: 일어남
revolution/declined: 거부됨

# 1940
phase/bid: 입찰 배치
phase/combat: 전투 이동
phase/noncombat: 비전투 이동
forfeited: 영구히 잃은 목표
kamikaze: 남은 가미카제 토큰
kamikazes: 가미카제
mongolia: 몽골
mongolia/waiting: 대기 중
mongolia/joined: 참전함
mongolia/lapsed: 조약 실효
claim: 승리 조건 달성
claim_pacific: 태평양 승리 조건 달성
guests: 항공모함의 우방 항공기
guests/spent: 이동을 마침
damaged: 손상됨
bought: 구매
bought_pacific: 태평양 경제권의 구매
declared: 이번 턴의 선전포고 대상
raid: 폭격
raids: 폭격
pieces/raids: 폭격 목표
task/surprise: 기습 공격
task/close: 교전 종료
task/diversions: 착륙할 곳을 잃은 항공기
threats: 위협
battles: 교전
scrambleZones: 긴급발진 가능 해역
kamikazeZones: 가미카제 가능 해역
full: 자리가 찬 기지
byDefault: 기본 대응
combat/base: 기지
ship: 함선
ships: 함선
ships/all: 전부
state/empty: 비어 있음
state/loaded: 적재됨
tokens: 토큰
interceptors: 요격기
bombarding: 함포 사격 함선
bombard: 함포 사격
bombards: 함포 사격
hits/attack: 공격 측 피격
hits/defence: 방어 측 피격
hits/nothing: 모든 부대 대상
hits/aircraft: 항공기 제외
hits/submarines: 잠수함 제외
isAntiAircraft: 대공 사격
silenced: 함포 사격 불가 해역
combat/move: 전투 이동
fronts: 공격받는 영토
retreats: 후퇴 조건
when: 조건
land-units: 지상 부대
fewer-defenders: 방어 부대 수 이하
more-defenders: 방어 부대 수 이상
ways: 후퇴로
diveAfter: 잠항할 라운드
keepsLand: 지상 부대 하나 보존
shellHits: 함포 사격 명중
unhunted: 적 구축함이 없는 측
facedOnlySubmarines: 상대가 잠수함뿐임
retreatedTo: 후퇴한 곳
pieces: 행동 중인 부대
pieces/line: 명령의 줄 번호
pieces/spent: 이동을 마침
pieces/trapped: 손상된 항공모함에 있음
pieces/deck: 항공모함 번호
pieces/left: 교전 이탈
submerged: 잠항함
retreated: 후퇴함

# Great Powers
stage/decisions: 결정 단계
stage/council: 의회 단계
stage/actions: 행동 단계
over: 게임 종료
type: 종류
army: 군대
levy: 징집
family: 가문
places: 지역
change: 변경 폭

# Melchior
nations/cargo: 상선 적재량
claims: 영토 요구
claimOrder: 영토 요구 명령
retreatTo: 후퇴할 곳
retreatOrder: 후퇴 명령
traits/feudal: 봉건제
traits/raider: 약탈 전통
traits/nordic: 노르드
traits/southern: 남방
traits/blockade: 봉쇄
traits/horde: 유목 군단
traits/vandal: 반달
traits/terror: 공포
traits/civil_ruler: 문민 군주
name/en: 영어
name/ru: 러시아어
name/ko: 한국어
log: 이번 턴의 전투
attackerBp: 공격 측 전력
defenderBp: 방어 측 전력
attackerKilled: 공격 측 전사
defenderKilled: 방어 측 전사

# Paths of Glory
action: 행동
phase/replace: 보충
winner/draw: 무승부
entered: 이번 턴에 중립국 참전
sortie: 대양함대 출격 중
tsar_fell: 차르 퇴위 때의 러시아 점수
quotas: 사용한 근동 한도
br_sr: 영국군 재배치
ru_sr: 러시아군 재배치
cp_sr: 동맹국 재배치
ru_march: 러시아군의 캅카스 통과
homebound: 본국에 배치된 근동 군
ana_holds: 아랍 북부군이 점유한 곳
commitment/mobilization: 동원
commitment/limited: 제한전
commitment/total: 총력전
reshuffle: 덱을 다시 섞을 예정
mo/none: 없음
mo/ah_it: 오스트리아-헝가리의 이탈리아 공격
last: 직전 행동
ops: 작전
sr: 전략 재배치
event: 이벤트
reinforced: 이번 턴에 증원된 국가
evade: 회피
cards: 전투 카드
advance: 전진
africa: 아프리카로 보낼 군단
peace: 강화 조건
peace-die: 강화 조건 주사위
sixtus: 식스투스 공
action/ready: 아직 공격하지 않은 부대
action/open: 활성화된 지역
action/attacked: 공격받은 지역
sallied: 적 요새 지역에서 공격한 부대
space: 지역
flank: 측면 공격
flanking: 측면 공격 시도
pin: 견제 지역
bonus: 보너스
counter: 부대
replaces: 대체한 군
unsupplied: 보급 단절
choices: 공격 측의 선택
replies: 방어 측의 선택
fighters: 전투 부대
from_hand: 손패에서 낸 카드
modifiers: 수정치
source: 근거
source/declared: 선언됨
modifiers/add: 주사위 가감
effects: 효과
effects/no trench: 참호 무시
effects/no shift: 참호의 열 이동 무시
effects/first: 선제 사격
effects/army table: 야전군 사격표 사용
effects/no retreat: '방어측은 후퇴하지 않음'
effects/withdraw: '방어측은 한 스텝을 돌려받고 한 칸 철수'
effects/own trench: '방어측은 1단계 참호에 있는 것으로 간주'
effects/free hold: '방어측은 대가 없이 사수 가능'
effects/must advance: '아무도 전진하지 않으면 1 승점 상실'
effects/no combat: '사격 전에 전투 종료'
shot: 사격
die: 주사위
loss: 손실 수치
empty_fort: 요새 단독 전투
task/approach: 접근
task/engage: 교전 개시
task/verdict: 전투 결과
role: 진영
refund: 철수로 돌려받는 스텝
before: 이전
after: 이후
trail: 후퇴 첫 지역

# The kinds of thing that a list offers
kinds/holder: 보유자
kinds/seat: 자리
kinds/side: 진영
kinds/place: 지역
kinds/card: 카드
kinds/unit: 부대
kinds/nation: 국가
kinds/economy: 경제권
kinds/board: 보드
kinds/city: 도시
kinds/canal: 운하와 해협
kinds/objective: 목표
kinds/good: 물자
kinds/building: 건물
kinds/terrain: 지형
kinds/weather: 날씨
kinds/perk: 특기
kinds/tactic: 전술
kinds/person: 인물
kinds/turn: 턴
kinds/pool: 보충 풀
kinds/box: 지도 밖의 칸
