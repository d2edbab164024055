a-building: постройка
a-climate: климат
a-commander: командир
a-good: товар
a-land-unit: сухопутный род войск
a-mercenary: наёмный отряд
a-native-list: список туземцев
a-perk: черта командира
a-place: провинция или город
a-province: провинция
a-regular: регулярный сухопутный род войск
a-sea-zone: морская зона
a-seat: страна игрока
a-tactic: тактика
a-terrain: местность
a-water: вид вод
a-weather: погода
bad-id: идентификатор состоит из строчных латинских букв, цифр и «_»
reserved-id: это слово зарезервировано; выберите другой идентификатор

# Scenarios
too-few-nations: для игры нужны хотя бы две страны
kept-for-natives: идентификатор «{{id}}» занят туземцами серых провинций
nation-and-state: «{{id}}» значится и страной игрока, и государством ИИ
twin-zones: номер {{number}} уже есть у зоны «{{first}}»
city-border: город граничит только со своей провинцией и морскими зонами, а «{{other}}» к ним не относится
city-apart: город «{{id}}» должен граничить со своей провинцией
not-its-province: «{{province}}» не является провинцией с городом «{{id}}»
not-its-city: «{{city}}» не является городом провинции «{{id}}»
over-mountains: «{{one}}» граничит с «{{other}}», хотя между ними горы
no-border: «{{one}}» не граничит с «{{other}}»
not-in-order: в порядке потерь нет «{{id}}»
mercenary-afloat: наёмники бывают только сухопутными
no-steps: сухопутному роду войск нужно число шагов
ratios-fall: ratioFrom должно расти от строки к строке

# Positions
nothing-owned: 'никто ничем не владеет; укажите «base: opening» или «base: empty»'
relation-key: ключ состоит из двух стран в алфавитном порядке, например england-france
army-key: ключ состоит из страны и номера от 1 до {{most}}, например france-1
bare-sea: у морской зоны бывает только «units»
misplaced-unit: '«{{unit}}» не может здесь стоять: гарнизоны бывают только в городах, а армии указываются в «armies»'
ships-in-army: в армии бывают только сухопутные войска; корабли указываются в «spaces»
foreign-commander: «{{id}}» служит другой стране
leads-already: «{{id}}» уже командует армией «{{first}}»
