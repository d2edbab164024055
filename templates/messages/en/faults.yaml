a-card: card
a-nation: nation
a-space: space
a-unit: unit
bad-id: 'an id is lower-case letters, digits, "-" and "_"'
cut-off: '"{{id}}" can''t be reached from "{{start}}": no route leads to it; give it a border'
not-another-space: '"{{id}}" is not another space of the map'
not-once: '"{{id}}" must stand here once, and stands {{times}} times'
no-such-space: 'the map has no space "{{id}}"'
one-way-border: 'a one-way border: {{id}} lists {{other}}, but {{other}} doesn''t list {{id}} in return; add "{{id}}" to the neighbours of "{{other}}"'
twin-spaces: 'two spaces have the id "{{id}}"'
unknown: 'unknown {{what}} "{{id}}"'
not-whole: 'it must be a whole number'
