import { cleanBody } from './clean.js';
import { compile } from './compile.js';

const clean = (html) => cleanBody(html).body;
const check = (html) => compile(clean(html));

describe('cleaning a text', () => {
  it('keeps what an editor writes', () => {
    const html =
      '<h1 align="center">A &amp; B</h1><ol start="3"><li><p>One<br><em>two</em></p></li></ol>' +
      '<table><tr><th colspan="2">{{ tenant.name }}</th></tr></table><hr class="page-break">';
    expect(cleanBody(html)).toEqual({ body: html, warnings: [] });
  });

  it.each([
    ['<p onclick="go()" style="color: red; text-align: Right">Hi</p>', '<p align="right">Hi</p>'],
    [
      '<p>Hi<script>go()</script><img src="https://example.com/a.png" onerror="go()"></p>',
      '<p>Hi</p>',
    ],
    ['<p><a href="javascript:go()">Hi</a><svg onload="go()"><p>there</p></svg></p>', '<p>Hi</p>'],
    ["<p align='\"><script>'>&lt;script&gt;<!-- <b> --></p>", '<p>&lt;script&gt;</p>'],
    ['<textarea><img src=x></textarea><link href="a.css">', '&lt;img src=x&gt;'],
    ['<table><thead><tr><td>A</td></tr></thead></table>', '<table><tr><th>A</th></tr></table>'],
  ])('leaves nothing that runs or fetches in %s', (given, kept) => {
    expect(clean(given)).toBe(kept);
    expect(clean(kept)).toBe(kept);
  });

  it('says what it left out', () => {
    expect(cleanBody('<p>Hi<img src="a.png"></p>').warnings).toEqual([
      expect.stringContaining('<img>'),
    ]);
  });

  it.each([
    ['{{&nbsp;tenant.name\u200b }}', '{{ tenant.name }}'],
    ['{{ <b>tenant.</b><span>name</span> }}', '<b>{{ tenant.name }}</b>'],
    ['{<i>{ today }</i>}', '<i>{{ today }}</i>'],
    ['{{ tenant.email | default: “n’a” }}', '{{ tenant.email | default: "n’a" }}'],
    ['{% if <u>room.type</u> == ‘MBR’ %}', "{% if room.type == 'MBR' %}<u></u>"],
  ])('mends the field %s', (given, mended) => {
    expect(clean(given)).toBe(mended);
  });
});

describe('checking a text', () => {
  it('lists the fields of every branch', () => {
    const { fields } = check(
      '{% if tenancy.term >= 6 and room.type != "MBR" %}{{ today | upcase }}{% else %}' +
        '{% for one in tenants %}{{ forloop.index }}{{ one.name }}{% endfor %}{% endif %}',
    );
    expect([...fields]).toEqual(['tenancy.term', 'room.type', 'today', 'tenants', 'forloop.index']);
  });

  it.each([
    [
      '{% if false %}{{ tenant.nmae }}{% endif %} {{ rent }}',
      'no field tenant.nmae. There is no field rent',
    ],
    ['{% if tenant.salary %}x{% endif %}', 'no field tenant.salary'],
    ['{% if tenancy.start_date > "1 July 2027" %}', 'like tenancy.start_date > "2027-07-01"'],
    ['{% if "2027-02-30" < today %}', 'today is a day'],
    ['{% if today > tenancy.term %}', 'today is a day'],
    ['{% if tenancy.monthly_rent > "1,500" %}', 'like tenancy.monthly_rent > 1500'],
    ['{% if tenants.size == "2" %}', 'tenants.size is a number'],
    ['{% if tenancy.rolling == "Yes" %}', 'like tenancy.rolling == true'],
    ['{% if room.number == 1 %}', 'room.number is a text'],
    ['{{ tenant }}', 'no field tenant'],
    ['{{ tenant.name.constructor }}', 'no field tenant.name.constructor'],
    ['{{ tenant["name"] }}', 'no field tenant["name"]'],
    ['{{ today | default: process.env }}', 'no field process.env'],
    ['{% for one in tenants %}{% endfor %}{{ one.name }}', 'no field one.name'],
    ['{% for room in tenants %}{{ room.number }}{% endfor %}', 'no field room.number'],
    ['{{ tenants }}', 'tenants is a list'],
    ['{{ tenant.name | raw }}', 'no filter raw'],
    ['{% include "notes.txt" %}', 'no tag include'],
    ['{% render "notes" %}{% layout "page" %}', 'no tag render'],
    ['{% assign a = 1 %}', 'no tag assign'],
    ['{% for i in (1..999999999) %}x{% endfor %}', 'no list (1..999999999)'],
    ['{% for a in tenants %}'.repeat(3), 'Loops can be nested only 2 deep'],
    ['{% if today %}'.repeat(5000), 'Tags can be nested only 10 deep'],
    ['{% if today %}x', '{% if today %} has no {% endif %}'],
    ['{% if today %}x{% endfor %}', '{% endfor %} is out of place'],
    ['{% if today = 1 %}x{% endif %}', '{% if today = 1 %} is not understood'],
    ['{{ today | default: "a\\" }}', 'is not understood'],
    ['{{ tenant.name today }}', '{{ tenant.name today }} is not understood'],
    ['Dear {{ tenant.name }', 'braces do not match, at "Dear {{ tenant.name }"'],
    ['<p>{{ tenant.</p><p>name }}</p>', 'braces do not match'],
    ['<b>'.repeat(60_000), 'nested too deeply'],
    ['<p> </p>', 'The text is empty'],
  ])('refuses case %#', (html, message) => {
    expect(() => check(html)).toThrow(message);
  });
});
