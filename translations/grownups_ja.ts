<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>AfterKillsPlots</name>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message numerus="yes">
        <source>Level after %n kills</source>
        <translation>
            <numerusform>%n回撃破後のレベル</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>chance of this level</source>
        <translation>このレベルの確率</translation>
    </message>
    <message>
        <source>It is certainly dead by then.</source>
        <translation>その時点では確実に死んでいます。</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>ちょうど</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Exactly: %1
At least: %2</source>
        <translation>ちょうど: %1
それ以上: %2</translation>
    </message>
    <message numerus="yes">
        <source>Form after %n kills</source>
        <translation>
            <numerusform>%n回撃破後の形態</numerusform>
        </translation>
    </message>
    <message>
        <source>chance of this form</source>
        <translation>この形態の確率</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>At &quot;%1&quot;: %2.</source>
        <translation>「%1」の箇所: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or does not fit the rest</source>
        <translation>「%1」がないか、他の部分と合いません</translation>
    </message>
    <message>
        <source>two species are called &quot;%1&quot;</source>
        <translation>「%1」という名前の種族が2つあります</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translation>オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown</source>
        <translation>キー「%1」は不明です</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation>%1から%2までの整数である必要があります</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>数値である必要があります</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>true か false である必要があります</translation>
    </message>
    <message>
        <source>it must be a text of at most %1 characters</source>
        <translation>%1文字以内のテキストである必要があります</translation>
    </message>
    <message>
        <source>%1 has no species called &quot;%2&quot;</source>
        <translation>%1に「%2」という種族はありません</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>%1のいずれかである必要があります</translation>
    </message>
    <message>
        <source>it must be a list</source>
        <translation>リストである必要があります</translation>
    </message>
    <message>
        <source>it has more than %1 entries, which is the limit</source>
        <translation>項目数が限界の%1件を超えています</translation>
    </message>
    <message>
        <source>This is not a field of a species, or not its kind of value.</source>
        <translation>種族の項目ではないか、値の種類が違います。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown.</source>
        <translation>「%1」は不明です。</translation>
    </message>
    <message>
        <source>it has more than %1 events, which is the limit</source>
        <translation>イベント数が限界の%1件を超えています</translation>
    </message>
    <message>
        <source>line %1: it is cut short or damaged (%2).</source>
        <translation>%1行目: 途中で切れているか、壊れています（%2）。</translation>
    </message>
    <message>
        <source>A species has only these keys: %1.</source>
        <translation>種族に使えるキーは %1 だけです。</translation>
    </message>
    <message>
        <source>%1: the game has no such species.</source>
        <translation>%1: このゲームにその種族はいません。</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>It is in --game %1.</source>
        <translation>--game %1 にあります。</translation>
    </message>
    <message>
        <source>&quot;grownups-cli table caps&quot; lists them all.</source>
        <translation>「grownups-cli table caps」ですべて一覧できます。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1のことですか？</translation>
    </message>
    <message>
        <source>%1: %2 is out of range; it must be from %3 to %4.</source>
        <translation>%1: %2は範囲外です。%3から%4までにしてください。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number; it must be from %3 to %4.</source>
        <translation>%1: 「%2」は整数ではありません。%3から%4までにしてください。</translation>
    </message>
    <message>
        <source>%1 has no monster called &quot;%2&quot;. %3</source>
        <translation>%1に「%2」というモンスターはいません。%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1: 「%2」は%3のいずれでもありません。</translation>
    </message>
    <message>
        <source>--variant: %1 starts from %2, so --game %3 does not fit.</source>
        <translation>--variant: %1 は %2 が元なので、--game %3 とは合いません。</translation>
    </message>
</context>
<context>
    <name>BandFigures</name>
    <message>
        <source>Median %1
Half of cases: %2 to %3
90% of cases: %4 to %5</source>
        <translation>中央値 %1
半数の場合: %2～%3
90%の場合: %4～%5</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Half of cases from</source>
        <translation>半数の場合の下限</translation>
    </message>
    <message>
        <source>Half of cases to</source>
        <translation>半数の場合の上限</translation>
    </message>
    <message>
        <source>90% of cases from</source>
        <translation>90%の場合の下限</translation>
    </message>
    <message>
        <source>90% of cases to</source>
        <translation>90%の場合の上限</translation>
    </message>
</context>
<context>
    <name>BaseCapPlot</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>Base %1, cap %2</source>
        <translation>基本%1、上限%2</translation>
    </message>
    <message>
        <source>Base level against cap</source>
        <translation>基本レベルと上限</translation>
    </message>
    <message>
        <source>species shown</source>
        <translation>表示中の種族</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>基本レベル</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
</context>
<context>
    <name>BestiaryImport</name>
    <message>
        <source>None of its species can be read, so the game would have none left.</source>
        <translation>読み取れる種族が一つもないため、ゲームに種族が残りません。</translation>
    </message>
</context>
<context>
    <name>BestiaryOption</name>
    <message>
        <source>--column: &quot;%1&quot; is not HEADING=KEY for one of the columns %2.</source>
        <translation>--column:「%1」は、列 %2 のいずれかに対する 見出し=キー の形ではありません。</translation>
    </message>
    <message>
        <source>Lay species over the game&apos;s: a CSV or TSV file, or a variant&apos;s source folder.</source>
        <translation>ゲームの種族に重ねる種族：CSV・TSV ファイル、またはバリアントのソースフォルダー。</translation>
    </message>
    <message>
        <source>Drop the game&apos;s species that the bestiary lacks.</source>
        <translation>種族ファイルにないゲームの種族を取り除きます。</translation>
    </message>
    <message>
        <source>A file&apos;s encoding, such as Shift_JIS. Default: detected.</source>
        <translation>ファイルの文字コード（Shift_JIS など）。既定：自動判定。</translation>
    </message>
    <message>
        <source>Read a column of the bestiary as this field, or none. May be repeated.</source>
        <translation>種族ファイルの列をこの項目として読みます（none で除外）。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>--%1 needs --bestiary.</source>
        <translation>--%1 には --bestiary が必要です。</translation>
    </message>
    <message>
        <source>&quot;grownups-cli check&quot; lists all that it finds.</source>
        <translation>「grownups-cli check」ですべての指摘を表示できます。</translation>
    </message>
    <message>
        <source>%1: these columns are left out: %2. --column says what one holds.</source>
        <translation>%1：次の列は取り込まれません：%2。列の内容は --column で指定できます。</translation>
    </message>
    <message>
        <source>--column is for a table, and not for a source tree.</source>
        <translation>--column は表のためのもので、ソースには使えません。</translation>
    </message>
    <message>
        <source>It follows the rules of %1, with which it shares %2 of its %3 species.</source>
        <translation>%3 種族のうち %2 種族を共有する %1 のルールに従います。</translation>
    </message>
</context>
<context>
    <name>BirthText</name>
    <message>
        <source>(%1 to %2)</source>
        <translation>(%1～%2)</translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation>基本%1</translation>
    </message>
    <message>
        <source>less 1 because depth %1 is below that</source>
        <translation>階層%1がそれより小さいため1を減算</translation>
    </message>
    <message>
        <source>plus %1 for depth: (%2 − %3) / 5</source>
        <translation>階層により%1を加算: (%2 − %3) / 5</translation>
    </message>
    <message>
        <source>plus %1 for the hero: (%2 − %3) / 4</source>
        <translation>主人公により%1を加算: (%2 − %3) / 4</translation>
    </message>
    <message>
        <source>with nothing added for this depth and hero</source>
        <translation>この階層と主人公では加算なし</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1 × d%2</source>
        <translation>%1 × d%2</translation>
    </message>
    <message>
        <source>Always %1, as a golem.</source>
        <translation>ゴーレムなので常に%1です。</translation>
    </message>
    <message>
        <source>%1, as a Rider.</source>
        <translation>Rider なので%1です。</translation>
    </message>
    <message>
        <source>Always %1, from its base level.</source>
        <translation>基本レベルから決まり、常に%1です。</translation>
    </message>
    <message>
        <source>%1, as an adult dragon.</source>
        <translation>成竜なので%1です。</translation>
    </message>
    <message>
        <source>%1 at level 0.</source>
        <translation>レベル0では%1です。</translation>
    </message>
    <message>
        <source>%1, on its home plane.</source>
        <translation>故郷の精霊界では%1です。</translation>
    </message>
    <message>
        <source>%1: one hit die a level.</source>
        <translation>%1: 1レベルにつきヒットダイス1個です。</translation>
    </message>
    <message>
        <source>%1 to %2 (mean %3)</source>
        <translation>%1～%2 (平均%3)</translation>
    </message>
    <message>
        <source>It is always born at its base level.</source>
        <translation>常に基本レベルで生まれます。</translation>
    </message>
    <message>
        <source>A player monster has 2, plus up to half the hero&apos;s level, plus up to half the depth.</source>
        <translation>プレイヤーモンスターは、2に、最大で主人公のレベルの半分と、最大で階層の半分を足した値です。</translation>
    </message>
    <message>
        <source>A player monster is within 2 levels of the hero, and from 1 to 30.</source>
        <translation>プレイヤーモンスターは主人公との差が2レベル以内で、1から30までです。</translation>
    </message>
    <message>
        <source>Its size decides the sides, drawn once for all its dice.</source>
        <translation>面の数は大きさで決まり、全ダイス分を一度だけ抽選します。</translation>
    </message>
    <message>
        <source>All ones give 1 more.</source>
        <translation>出目がすべて1なら、1増えます。</translation>
    </message>
    <message>
        <source>A player monster gets a quarter more.</source>
        <translation>プレイヤーモンスターは4分の1増えます。</translation>
    </message>
    <message>
        <source>A base level above %1 stands for hit points: 2 × (%2 − 6)%3 = %4. The birth level is a quarter of that: %5.</source>
        <translation>%1を超える基本レベルはHPを表します: 2 × (%2 − 6)%3 = %4。誕生時のレベルはその4分の1で、%5です。</translation>
    </message>
    <message>
        <source>held to %1, the lower of %4 × %2 / %5 and %3</source>
        <translation>%4 × %2 / %5 と%3の小さいほうの%1に制限</translation>
    </message>
    <message>
        <source>Always %1, as an adult dragon on the Planes.</source>
        <translation>精霊界の成竜なので、常に%1です。</translation>
    </message>
    <message>
        <source>plus %1 for depth: 2 × (%2 − %3) / 5</source>
        <translation>深さで +%1: 2 × (%2 − %3) / 5</translation>
    </message>
    <message>
        <source>plus %1 for the hero: 2 × (%2 − %3) / 4</source>
        <translation>主人公で +%1: 2 × (%2 − %3) / 4</translation>
    </message>
    <message>
        <source>held to its limit of %1</source>
        <translation>限界の%1まで</translation>
    </message>
    <message>
        <source>then moved up or down at random, as an eladrin that is no higher than the hero</source>
        <translation>主人公以下のレベルのエラドリンなので、さらにランダムに上下</translation>
    </message>
    <message>
        <source>%1, as a quest leader.</source>
        <translation>クエストリーダーなので%1です。</translation>
    </message>
    <message>
        <source>%1, as a player monster.</source>
        <translation>プレイヤーモンスターなので%1です。</translation>
    </message>
    <message>
        <source>%1, from its fixed HP.</source>
        <translation>固定HPから%1です。</translation>
    </message>
    <message>
        <source>%1: a full hit die for each base level.</source>
        <translation>%1: 基本レベル1につきヒットダイスの最大値です。</translation>
    </message>
    <message>
        <source>%1: within a quarter of its par.</source>
        <translation>%1: 基準値の上下4分の1以内です。</translation>
    </message>
    <message>
        <source>A player monster has a random level from %1 to %2, whatever the depth.</source>
        <translation>プレイヤーモンスターのレベルは、深さによらず%1～%2のランダムです。</translation>
    </message>
    <message>
        <source>It is at least %1.</source>
        <translation>最低でも%1です。</translation>
    </message>
    <message>
        <source>That is multiplied by %1.</source>
        <translation>それを%1倍します。</translation>
    </message>
</context>
<context>
    <name>BodyExhibits</name>
    <message>
        <source>What the experience is for</source>
        <translation>経験値の内訳</translation>
    </message>
    <message>
        <source>What its body allows</source>
        <translation>体でできること</translation>
    </message>
    <message>
        <source>The six sizes</source>
        <translation>6つの大きさ</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Killing %1 of level %2 gives the hero %3 experience</source>
        <translation>レベル %2 の %1 を倒すと、主人公は経験値 %3 を得ます</translation>
    </message>
    <message>
        <source>Weight and load</source>
        <translation>重さと荷物</translation>
    </message>
</context>
<context>
    <name>BodyFields</name>
    <message>
        <source>The weight that it carries into a diagonal gap.</source>
        <translation>斜めの隙間に入るときに運んでいる重さです。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>筋力</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>It carries</source>
        <translation>持ち物の重さ</translation>
    </message>
    <message>
        <source>Swallowed by</source>
        <translation>飲み込む相手</translation>
    </message>
    <message>
        <source>In the Sokoban puzzle</source>
        <translation>倉庫番のパズルの中</translation>
    </message>
    <message>
        <source>Sokoban is a part of the dungeon where even fliers fall through holes.</source>
        <translation>倉庫番は、飛ぶものでも穴に落ちるダンジョンの一角です。</translation>
    </message>
    <message>
        <source>The hero&apos;s own, not the monster&apos;s. It decides what a hero carries whom magic has turned into this form.</source>
        <translation>モンスターではなく主人公の値です。魔法でこの形態になった主人公が運べる重さを決めます。</translation>
    </message>
    <message>
        <source>anyone big enough</source>
        <translation>十分に大きい相手</translation>
    </message>
</context>
<context>
    <name>BodyText</name>
    <message>
        <source>Carry limit</source>
        <translation>運搬限界</translation>
    </message>
    <message>
        <source>Hero&apos;s carry limit</source>
        <translation>主人公の運搬限界</translation>
    </message>
    <message>
        <source>Large target</source>
        <translation>大型の標的</translation>
    </message>
    <message>
        <source>Slips out of armor</source>
        <translation>鎧が脱げる</translation>
    </message>
    <message>
        <source>Breaks armor</source>
        <translation>鎧を壊す</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>鎧</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>シャツ</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>クローク</translation>
    </message>
    <message>
        <source>Mummy wrapping</source>
        <translation>ミイラの包帯</translation>
    </message>
    <message>
        <source>Soft hat</source>
        <translation>柔らかい帽子</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>Passes iron bars</source>
        <translation>鉄格子を通る</translation>
    </message>
    <message>
        <source>Squeezes through gaps</source>
        <translation>隙間を抜ける</translation>
    </message>
    <message>
        <source>Can be engulfed</source>
        <translation>飲み込まれる</translation>
    </message>
    <message>
        <source>Falls through holes</source>
        <translation>穴に落ちる</translation>
    </message>
    <message>
        <source>Statue holds a book</source>
        <translation>彫像に本が入る</translation>
    </message>
    <message>
        <source>Statue fits in a box</source>
        <translation>彫像が箱に入る</translation>
    </message>
    <message>
        <source>Carries %1</source>
        <translation>%1まで運べる</translation>
    </message>
    <message>
        <source>A hero in this form carries %1</source>
        <translation>この形態の主人公は%1まで運べる</translation>
    </message>
    <message>
        <source>Takes weapons&apos; large dice</source>
        <translation>武器の大型用ダイスを受ける</translation>
    </message>
    <message>
        <source>Takes weapons&apos; small dice</source>
        <translation>武器の小型用ダイスを受ける</translation>
    </message>
    <message>
        <source>Slips out of torso armor</source>
        <translation>胴の防具が脱げる</translation>
    </message>
    <message>
        <source>Does not slip out of armor</source>
        <translation>防具は脱げない</translation>
    </message>
    <message>
        <source>Bursts torso armor</source>
        <translation>胴の防具を破る</translation>
    </message>
    <message>
        <source>Bursts no armor</source>
        <translation>防具を破らない</translation>
    </message>
    <message>
        <source>Wears a suit</source>
        <translation>鎧を着られる</translation>
    </message>
    <message>
        <source>No suit</source>
        <translation>鎧は不可</translation>
    </message>
    <message>
        <source>Wears a shirt</source>
        <translation>シャツを着られる</translation>
    </message>
    <message>
        <source>No shirt</source>
        <translation>シャツは不可</translation>
    </message>
    <message>
        <source>Wears a cloak</source>
        <translation>クロークを着られる</translation>
    </message>
    <message>
        <source>No cloak</source>
        <translation>クロークは不可</translation>
    </message>
    <message>
        <source>Wears a mummy wrapping</source>
        <translation>ミイラの包帯を巻ける</translation>
    </message>
    <message>
        <source>No mummy wrapping</source>
        <translation>ミイラの包帯は不可</translation>
    </message>
    <message>
        <source>Wears a soft hat</source>
        <translation>柔らかい帽子をかぶれる</translation>
    </message>
    <message>
        <source>Takes a saddle</source>
        <translation>鞍を付けられる</translation>
    </message>
    <message>
        <source>No saddle</source>
        <translation>鞍は不可</translation>
    </message>
    <message>
        <source>Stopped by iron bars</source>
        <translation>鉄格子を通れない</translation>
    </message>
    <message>
        <source>Fits a diagonal gap</source>
        <translation>斜めの隙間を通れる</translation>
    </message>
    <message>
        <source>Stuck at a diagonal gap</source>
        <translation>斜めの隙間でつかえる</translation>
    </message>
    <message>
        <source>Cannot be engulfed</source>
        <translation>飲み込まれない</translation>
    </message>
    <message>
        <source>Falls through no hole</source>
        <translation>穴に落ちない</translation>
    </message>
    <message>
        <source>Its statue can hold a spellbook</source>
        <translation>彫像に魔法書が入ることがある</translation>
    </message>
    <message>
        <source>No spellbook in its statue</source>
        <translation>彫像に魔法書は入らない</translation>
    </message>
    <message>
        <source>Its statue fits in a container</source>
        <translation>彫像が容器に入る</translation>
    </message>
    <message>
        <source>Its statue fits no container</source>
        <translation>彫像が容器に入らない</translation>
    </message>
    <message>
        <source>it is %1, which is below medium</source>
        <translation>大きさが%1で、中型未満です</translation>
    </message>
    <message>
        <source>its size is %1, and it is solid</source>
        <translation>大きさが%1で、実体があります</translation>
    </message>
    <message>
        <source>it is %1, which is above medium</source>
        <translation>大きさが%1で、中型を超えます</translation>
    </message>
    <message>
        <source>it is %1, which is below large</source>
        <translation>大きさが%1で、大型未満です</translation>
    </message>
    <message>
        <source>it is %1, which is below huge</source>
        <translation>大きさが%1で、巨大未満です</translation>
    </message>
    <message>
        <source>%1 monsters are too big</source>
        <translation>%1のモンスターは大きすぎます</translation>
    </message>
    <message>
        <source>its size is %1</source>
        <translation>大きさが%1です</translation>
    </message>
    <message>
        <source>its size is %1, not tiny</source>
        <translation>大きさが%1で、極小ではありません</translation>
    </message>
    <message>
        <source>this fits even %1 monsters</source>
        <translation>%1のモンスターにも合います</translation>
    </message>
    <message>
        <source>this is not made for %1 monsters</source>
        <translation>%1のモンスター用ではありません</translation>
    </message>
    <message>
        <source>%1 × weight %2 / %3</source>
        <translation>%1 × 重さ%2 / %3</translation>
    </message>
    <message>
        <source>%1 × size %2 / 2, as it weighs nothing</source>
        <translation>重さがないため、%1 × 大きさ%2 / 2</translation>
    </message>
    <message>
        <source>the full %1, as it is strong</source>
        <translation>力が強いため、%1そのまま</translation>
    </message>
    <message>
        <source>%1, halved as it is not strong</source>
        <translation>%1、力が強くないため半分</translation>
    </message>
    <message>
        <source>it slips out first</source>
        <translation>先に脱げてしまいます</translation>
    </message>
    <message>
        <source>%1 monsters slip out of it</source>
        <translation>%1のモンスターでは脱げてしまいます</translation>
    </message>
    <message>
        <source>%1 monsters burst it</source>
        <translation>%1のモンスターでは破れてしまいます</translation>
    </message>
    <message>
        <source>it has hands, and is not tiny</source>
        <translation>手があり、極小ではありません</translation>
    </message>
    <message>
        <source>it does not fit a centaur</source>
        <translation>ケンタウロスには合いません</translation>
    </message>
    <message>
        <source>it has the kind, size and shape for one</source>
        <translation>種類、大きさ、体形が合っています</translation>
    </message>
    <message>
        <source>its attack eats through iron</source>
        <translation>攻撃で鉄を腐食させます</translation>
    </message>
    <message>
        <source>it carries more than %1</source>
        <translation>%1を超える荷物を運んでいます</translation>
    </message>
    <message>
        <source>it is bigger than %1</source>
        <translation>%1より大きいです</translation>
    </message>
    <message>
        <source>a nymph always carries the most</source>
        <translation>ニンフは常に最大量を運べます</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Good armor: 2 × (7 − AC), with AC %1</source>
        <translation>高い防御: 2 × (7 − AC)、ACは%1</translation>
    </message>
    <message>
        <source>Good armor: 7 − AC, with AC %1</source>
        <translation>高い防御: 7 − AC、ACは%1</translation>
    </message>
    <message>
        <source>Speed %1 is above normal</source>
        <translation>速度%1は標準より上</translation>
    </message>
    <message>
        <source>The kind of attack: %1</source>
        <translation>攻撃の種類: %1</translation>
    </message>
    <message>
        <source>The kind of damage: %1</source>
        <translation>ダメージの種類: %1</translation>
    </message>
    <message>
        <source>It can drown: %1</source>
        <translation>溺れさせる: %1</translation>
    </message>
    <message>
        <source>Its level for each empty attack slot</source>
        <translation>空の攻撃枠ごとにレベル分</translation>
    </message>
    <message>
        <source>Above level 8</source>
        <translation>レベル8超</translation>
    </message>
    <message>
        <source>This species is always worth 1</source>
        <translation>この種族は常に1点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>it is a whirl with no solid body</source>
        <translation>実体のない渦です</translation>
    </message>
    <message>
        <source>it has no body, like a ghost</source>
        <translation>幽霊のように体がありません</translation>
    </message>
    <message>
        <source>its body is not solid</source>
        <translation>体が固体ではありません</translation>
    </message>
    <message>
        <source>it can flow into any shape</source>
        <translation>どんな形にもなれます</translation>
    </message>
    <message>
        <source>it is shaped like a person</source>
        <translation>人の形をしています</translation>
    </message>
    <message>
        <source>its wings or extra arms are in the way</source>
        <translation>翼や余分な腕が邪魔になります</translation>
    </message>
    <message>
        <source>it has no hands</source>
        <translation>手がありません</translation>
    </message>
    <message>
        <source>it walks through walls</source>
        <translation>壁を通り抜けます</translation>
    </message>
    <message>
        <source>it slithers like a snake</source>
        <translation>蛇のように這います</translation>
    </message>
    <message>
        <source>it eats metal</source>
        <translation>金属を食べます</translation>
    </message>
    <message>
        <source>it flies</source>
        <translation>飛びます</translation>
    </message>
    <message>
        <source>it floats in the air</source>
        <translation>宙に浮いています</translation>
    </message>
    <message>
        <source>it clings to the ceiling</source>
        <translation>天井に張り付きます</translation>
    </message>
    <message>
        <source>the game makes an exception for it</source>
        <translation>ゲームが例外として扱います</translation>
    </message>
    <message>
        <source>it is not shaped like a person</source>
        <translation>人の形をしていません</translation>
    </message>
    <message>
        <source>it has a person&apos;s shape and size</source>
        <translation>人と同じ形と大きさです</translation>
    </message>
    <message>
        <source>this fits a person&apos;s shape from small to huge</source>
        <translation>小型から巨大までの人の形に合います</translation>
    </message>
    <message>
        <source>saddles are not made for its kind</source>
        <translation>この種類に合う鞍はありません</translation>
    </message>
    <message>
        <source>it slithers, and is medium or smaller</source>
        <translation>這って進み、中型以下です</translation>
    </message>
    <message>
        <source>the holes of the Sokoban puzzle take everyone</source>
        <translation>倉庫番の穴には誰でも落ちます</translation>
    </message>
    <message>
        <source>it is smaller than huge, and nothing holds it up</source>
        <translation>巨大より小さく、支えるものがありません</translation>
    </message>
    <message>
        <source>Its level: 1 + %1 × %1</source>
        <translation>レベル: 1 + %1 × %1</translation>
    </message>
    <message>
        <source>Can do more than 23 damage: %1</source>
        <translation>23を超えるダメージが可能: %1</translation>
    </message>
    <message>
        <source>Especially dangerous: 7 × level</source>
        <translation>特に危険: 7 × レベル</translation>
    </message>
    <message>
        <source>For</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>No soft hat</source>
        <translation>柔らかい帽子は不可</translation>
    </message>
    <message>
        <source>its shell is in the way</source>
        <translation>甲羅が邪魔になる</translation>
    </message>
    <message>
        <source>it has no head</source>
        <translation>頭がない</translation>
    </message>
    <message>
        <source>%1; at most %2</source>
        <translation>%1、最大%2</translation>
    </message>
    <message>
        <source>%2 times as much as in NetHack: %1</source>
        <translation>NetHack の%2倍: %1</translation>
    </message>
    <message>
        <source>100 more than the hero&apos;s own %1, as the form is sturdy</source>
        <translation>頑丈な形態なので、主人公自身の%1より100多い</translation>
    </message>
    <message>
        <source>it is not shaped like a person from head to foot</source>
        <translation>全身が人の形ではない</translation>
    </message>
    <message>
        <source>no armor is made for its kind</source>
        <translation>この種類向けの防具はない</translation>
    </message>
    <message>
        <source>this fits whoever can wear any armor</source>
        <translation>防具を着られるなら誰にでも合う</translation>
    </message>
    <message>
        <source>this fits from small to large, whatever the shape</source>
        <translation>形によらず小型から大型まで合う</translation>
    </message>
    <message>
        <source>it has a head, and is not tiny</source>
        <translation>頭があり、極小ではない</translation>
    </message>
    <message>
        <source>not modelled for this game</source>
        <translation>このゲームでは未対応</translation>
    </message>
    <message>
        <source>by its strength and its body weight</source>
        <translation>強さと体重による</translation>
    </message>
    <message>
        <source>by its body weight</source>
        <translation>体重による</translation>
    </message>
    <message>
        <source>400 more for its kind</source>
        <translation>この種類は +400</translation>
    </message>
    <message>
        <source>half as much again for a beast</source>
        <translation>獣なので1.5倍</translation>
    </message>
    <message>
        <source>a quarter more for its build</source>
        <translation>体つきにより1.25倍</translation>
    </message>
    <message>
        <source>This species is worth nothing</source>
        <translation>この種族からは何も得られません</translation>
    </message>
</context>
<context>
    <name>BoldnessPlot</name>
    <message>
        <source>The highest level that it attacks</source>
        <translation>攻撃する相手の最高レベル</translation>
    </message>
    <message>
        <source>Its own level</source>
        <translation>自身のレベル</translation>
    </message>
    <message>
        <source>unhurt; at the top, it attacks any level</source>
        <translation>無傷のとき。最上部ではどのレベルも攻撃</translation>
    </message>
    <message>
        <source>unhurt, up to its own level + %1</source>
        <translation>無傷なら自身のレベル + %1まで</translation>
    </message>
    <message>
        <source>Level attacked</source>
        <translation>攻撃対象のレベル</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Attacks monsters up to level %1.</source>
        <translation>レベル%1までのモンスターを攻撃します。</translation>
    </message>
    <message>
        <source>Attacks monsters of any level.</source>
        <translation>どのレベルのモンスターも攻撃します。</translation>
    </message>
</context>
<context>
    <name>CapText</name>
    <message>
        <source>That is past its limit of %1.</source>
        <translation>これは限界の %1 を超えています。</translation>
    </message>
    <message>
        <source>Its limit is %1.</source>
        <translation>限界は %1 です。</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Wraith limit</source>
        <translation>レイスの限界</translation>
    </message>
    <message>
        <source>Potion limit</source>
        <translation>薬の限界</translation>
    </message>
    <message>
        <source>%1: none. Its forms run in a loop, and a change of form ignores every limit.</source>
        <translation>%1: なし。形態が循環しており、形態の変化はどの限界も無視します。</translation>
    </message>
    <message>
        <source>%1: level %2, as %3 with %4 HP.</source>
        <translation>%1: レベル %2 (%3、HP %4)。</translation>
    </message>
    <message>
        <source>%1: level %2, as %3.</source>
        <translation>%1: レベル %2 (%3)。</translation>
    </message>
    <message>
        <source>Becomes %1 at level %2</source>
        <translation>レベル %2 で %1 に成長</translation>
    </message>
    <message>
        <source>Stops at level %1 with %2 HP</source>
        <translation>レベル %1、HP %2 で停止</translation>
    </message>
    <message>
        <source>At its cap: level %1, up to %2 HP</source>
        <translation>上限に到達: レベル %1、HP は %2 まで</translation>
    </message>
    <message>
        <source>no more levels</source>
        <translation>これ以上レベルは上がりません</translation>
    </message>
    <message>
        <source>any kill gives level %1</source>
        <translation>どの撃破でもレベル %1 に</translation>
    </message>
    <message>
        <source>%1 more HP for level %2</source>
        <translation>レベル %2 まであと %1 HP</translation>
    </message>
    <message>
        <source>A pet stops gaining from them %2 levels above its base level of %1.</source>
        <translation>ペットは基本レベル %1 より %2 上までしか上がりません。</translation>
    </message>
    <message>
        <source>%1: level %2. Then it grows into %3, a species that is wiped out, and dies.</source>
        <translation>%1: レベル %2。その後、根絶された種族の %3 に成長して死にます。</translation>
    </message>
    <message>
        <source>Died of growing into a wiped-out species</source>
        <translation>根絶された種族に成長して死亡</translation>
    </message>
    <message>
        <source>Dies at level %2, on becoming %1</source>
        <translation>レベル %2 で %1 になって死亡</translation>
    </message>
    <message>
        <source>Kills can give it no more levels.</source>
        <translation>撃破ではもうレベルが上がりません。</translation>
    </message>
    <message>
        <source>Any kill gives it level %1.</source>
        <translation>どの撃破でもレベル %1 になります。</translation>
    </message>
    <message>
        <source>It needs %1 more HP for level %2.</source>
        <translation>レベル %2 まであと %1 HP です。</translation>
    </message>
    <message>
        <source>In the game it would go on to its limit of %1.</source>
        <translation>ゲームでは限界の%1まで続きます。</translation>
    </message>
    <message>
        <source>That HP is for victims of level %1; stronger ones can give more.</source>
        <translation>このHPは相手がレベル%1の場合です。より強い相手なら増えることがあります。</translation>
    </message>
    <message>
        <source>endless HP</source>
        <translation>HP無限</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>HP %1</translation>
    </message>
    <message>
        <source>Its HP goes on rising with its kills. Grownups follows it up to %1.</source>
        <translation>HPは撃破のたびに増え続けます。Grownups は%1まで追います。</translation>
    </message>
    <message>
        <source>Your victims are too weak to take it past level %1.</source>
        <translation>今の相手は弱すぎて、レベル%1を超えられません。</translation>
    </message>
    <message>
        <source>The cap is for victims that always count. Mean kills are left out where weaker ones may never bring it there, and HP where it rises without end.</source>
        <translation>上限は必ず数えられる相手の場合です。弱い相手では届かないことがある場合の平均撃破数と、増え続けるHPは省きます。</translation>
    </message>
    <message>
        <source>HP at the cap is for victims of level %1.</source>
        <translation>上限でのHPは、相手がレベル%1の場合です。</translation>
    </message>
    <message>
        <source>Stops at level %1, but its HP never does</source>
        <translation>レベル%1で止まりますが、HPは増え続けます</translation>
    </message>
    <message>
        <source>At its cap of level %1, with ever more HP</source>
        <translation>上限のレベル%1で、HPは増え続けます</translation>
    </message>
    <message>
        <source>It stops gaining from them %2 levels above its base level of %1.</source>
        <translation>基本レベル%1を%2上回ると、それ以上は育ちません。</translation>
    </message>
    <message>
        <source>Dead; its history says why</source>
        <translation>死亡。理由は履歴にあります</translation>
    </message>
</context>
<context>
    <name>CapsPlot</name>
    <message>
        <source>Level caps</source>
        <translation>レベル上限</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are not shown</source>
        <translation>
            <numerusform>ほかに%Ln件は表示していません</numerusform>
        </translation>
    </message>
    <message>
        <source>Your what-if</source>
        <translation>あなたの仮定</translation>
    </message>
    <message numerus="yes">
        <source>and %n more games</source>
        <translation>
            <numerusform>ほか %n ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>ends as %1</source>
        <translation>最後は %1</translation>
    </message>
    <message>
        <source>The same in %1.</source>
        <translation>%1 でも同じです。</translation>
    </message>
    <message>
        <source>Starts as %1, at level %2.</source>
        <translation>レベル %2 の %1 から始まります。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>最初のレベル</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>by kills</source>
        <translation>撃破で</translation>
    </message>
    <message>
        <source>on wraith corpses</source>
        <translation>レイスの死体で</translation>
    </message>
    <message>
        <source>on potions</source>
        <translation>薬で</translation>
    </message>
    <message>
        <source>Your own species</source>
        <translation>あなたの種族</translation>
    </message>
    <message>
        <source>Cap before</source>
        <translation>元の上限</translation>
    </message>
    <message>
        <source>cap before the what-ifs</source>
        <translation>仮定の前の上限</translation>
    </message>
    <message>
        <source>Cap on your victims</source>
        <translation>今の相手での上限</translation>
    </message>
    <message>
        <source>on stronger victims</source>
        <translation>より強い相手で</translation>
    </message>
</context>
<context>
    <name>CardColours</name>
    <message>
        <source>By size</source>
        <translation>大きさ別</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>難易度別</translation>
    </message>
    <message>
        <source>By cap</source>
        <translation>上限別</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Colour by…</source>
        <translation>色分け…</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>色分け</translation>
    </message>
</context>
<context>
    <name>CardItem</name>
    <message>
        <source>cap %1 · %2</source>
        <translation>上限%1 · %2</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>根絶済み</translation>
    </message>
    <message>
        <source>cap %1 · up to %2 HP</source>
        <translation>上限 %1 · 最大 %2 HP</translation>
    </message>
    <message>
        <source>from level %1 · cap %2</source>
        <translation>レベル %1 から · 上限 %2</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>難易度 %1</translation>
    </message>
    <message>
        <source>from level %1 · %2</source>
        <translation>レベル %1 から · %2</translation>
    </message>
</context>
<context>
    <name>CardsExhibit</name>
    <message>
        <source>* added or edited</source>
        <translation>* 追加または編集済み</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <translation>%1 での成長</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+wheel)</source>
        <translation>縮小（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>実際のサイズ</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel)</source>
        <translation>拡大（Ctrl+ホイール）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>あなたのモンスター</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>元のレベル</translation>
    </message>
    <message>
        <source>Arrows give the next form&apos;s base level.</source>
        <translation>矢印の数は次の形態の基本レベルです。</translation>
    </message>
</context>
<context>
    <name>ChanceExhibits</name>
    <message>
        <source>Number line</source>
        <translation>数直線</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>出目</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln回の出目</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of the rolls</source>
        <translation>出目の割合</translation>
    </message>
    <message>
        <source>%1 (%2 with real dice)</source>
        <translation>%1（本物のダイスで%2回）</translation>
    </message>
    <message>
        <source>rolled</source>
        <translation>実際の出目</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>厳密値</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>出た回数</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>厳密な確率</translation>
    </message>
    <message>
        <source>Will the next kill bring a level?</source>
        <translation>次の撃破でレベルは上がる？</translation>
    </message>
    <message>
        <source>Will the next event bring a level?</source>
        <translation>次のイベントでレベルは上がる？</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>%1: add an entry. %2</source>
        <translation>%1：項目を追加。%2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2 内）</translation>
    </message>
    <message>
        <source>%1, in the code</source>
        <translation>%1（コード内）</translation>
    </message>
    <message>
        <source>%1: add %2 to grownups</source>
        <translation>%1：grownups に %2 を追加</translation>
    </message>
    <message>
        <source>%1: remove %2 from grownups</source>
        <translation>%1：grownups から %2 を削除</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>%1, in the code: %2 → %3</source>
        <translation>%1（コード内）：%2 → %3</translation>
    </message>
</context>
<context>
    <name>CheckTable</name>
    <message>
        <source>From</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>your edits</source>
        <translation>あなたの編集</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>最初の%1件を表示しています。</translation>
    </message>
    <message>
        <source>No warnings from your edits.</source>
        <translation>あなたの編集による警告はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings from your edits.</source>
        <translation>
            <numerusform>編集による警告が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the source: %1</source>
        <translation>ソース：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>エラー：%1</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>ソース</translation>
    </message>
</context>
<context>
    <name>CheckView</name>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Also list the game&apos;s own oddities</source>
        <translation>ゲーム自体の特異な点も表示</translation>
    </message>
    <message>
        <source>Also list the game&apos;s own oddities (%1)</source>
        <translation>ゲーム自体の特異な点も表示（%1）</translation>
    </message>
    <message>
        <source>The check looks for slips in the species that you edit or import, such as a missing next form. Choose a row to edit its species; the list follows.</source>
        <translation>編集または取り込んだ種族について、次の形態の抜けなどの誤りを探します。行を選ぶとその種族を編集でき、一覧も更新されます。</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>サイドパネル</translation>
    </message>
</context>
<context>
    <name>ColonyPlots</name>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>グレムリン</translation>
    </message>
    <message>
        <source>this colony</source>
        <translation>この群れ</translation>
    </message>
    <message>
        <source>This colony: %1</source>
        <translation>この群れ: %1</translation>
    </message>
    <message>
        <source>Exact mean: %1</source>
        <translation>厳密な平均: %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 HP</translation>
    </message>
    <message>
        <source>Have it now: %1
Have it as their maximum: %2</source>
        <translation>現在この値の個体: %1
最大がこの値の個体: %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>the oldest killed first</source>
        <translation>古い個体から撃破</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>撃破%1回目</translation>
    </message>
    <message>
        <source>Points: %1
So far: %2</source>
        <translation>点数: %1
累計: %2</translation>
    </message>
    <message>
        <source>This colony</source>
        <translation>この群れ</translation>
    </message>
    <message>
        <source>5% have at most</source>
        <translation>5%点</translation>
    </message>
    <message>
        <source>25% have at most</source>
        <translation>25%点</translation>
    </message>
    <message>
        <source>75% have at most</source>
        <translation>75%点</translation>
    </message>
    <message>
        <source>95% have at most</source>
        <translation>95%点</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>厳密な平均</translation>
    </message>
    <message>
        <source>How many gremlins, turn by turn</source>
        <translation>ターンごとのグレムリンの数</translation>
    </message>
    <message>
        <source>exact mean of all colonies</source>
        <translation>すべての群れの厳密な平均</translation>
    </message>
    <message numerus="yes">
        <source>90% of %Ln simulated colonies</source>
        <translation>
            <numerusform>シミュレーションした %Ln 群れの 90%</numerusform>
        </translation>
    </message>
    <message>
        <source>How their HP are shared out</source>
        <translation>HPの分かれ方</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>残りHP</translation>
    </message>
    <message>
        <source>full HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Have so many left</source>
        <translation>残りHPがこの値の数</translation>
    </message>
    <message>
        <source>Have so many in full</source>
        <translation>最大HPがこの値の数</translation>
    </message>
    <message>
        <source>The hero&apos;s experience for killing each</source>
        <translation>1体ごとに主人公が得る経験値</translation>
    </message>
    <message>
        <source>Gremlins killed</source>
        <translation>倒したグレムリンの数</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>累計点数</translation>
    </message>
</context>
<context>
    <name>ColonyText</name>
    <message>
        <source>None is left.</source>
        <translation>1 体も残っていません。</translation>
    </message>
    <message>
        <source>The floor is full: its 79 × 21 squares hold %1 monsters, so division stops.</source>
        <translation>この階は満杯です。79 × 21 マスに入るのは %1 体までなので、分裂は止まります。</translation>
    </message>
    <message>
        <source>Grownups follows at most %1 gremlins, so division stops.</source>
        <translation>Grownups が扱うグレムリンは %1 体までなので、分裂は止まります。</translation>
    </message>
    <message>
        <source>There is no water.</source>
        <translation>水がありません。</translation>
    </message>
    <message>
        <source>All are down to 1 HP, and cannot divide.</source>
        <translation>すべて HP が 1 になり、分裂できません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln divided</source>
        <translation>
            <numerusform>%Ln 体が分裂</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln killed prey</source>
        <translation>
            <numerusform>%Ln 体が獲物を撃破</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained a level</source>
        <translation>
            <numerusform>%Ln 体がレベルアップ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hurt by the light</source>
        <translation>
            <numerusform>%Ln 体が光で負傷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln died</source>
        <translation>
            <numerusform>%Ln 体が死亡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fountains dried up</source>
        <translation>
            <numerusform>泉が %Ln か所枯渇</numerusform>
        </translation>
    </message>
    <message>
        <source>This turn: %1.</source>
        <translation>このターン: %1。</translation>
    </message>
    <message>
        <source>Nothing happened this turn.</source>
        <translation>このターンは何も起こりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Killing them all gives %1 experience, and up to %Ln corpses.</source>
        <translation>
            <numerusform>すべて倒すと、経験値 %1 と最大 %Ln 体の死体が得られます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Here clones give full points, and can drop items.</source>
        <translation>このゲームでは分身からも経験値を全部得られ、アイテムを落とすこともあります。</translation>
    </message>
    <message>
        <source>In water, each divides with chance %1 a turn, and its HP is shared out.</source>
        <translation>水中では毎ターン、それぞれが確率 %1 で分裂し、HP を分け合います。</translation>
    </message>
    <message>
        <source>a blow with Sunsword for each</source>
        <translation>全員に Sunsword の一撃</translation>
    </message>
    <message>
        <source>It would do nothing.</source>
        <translation>何も起こりません。</translation>
    </message>
    <message>
        <source>Strikes only the oldest. Chance that its light kills: %1.</source>
        <translation>最年長の1体だけに当たります。光で倒せる確率は %1 です。</translation>
    </message>
    <message>
        <source>Kills them all.</source>
        <translation>全滅させます。</translation>
    </message>
    <message>
        <source>Kills %1 of %2 on average. Chance to kill all: %3.</source>
        <translation>平均で %2 体中 %1 体を倒します。全滅の確率は %3 です。</translation>
    </message>
    <message>
        <source>Only %1 of them can drop items, since clones drop none.</source>
        <translation>分身はアイテムを落とさないので、落としうるのは %1 体です。</translation>
    </message>
</context>
<context>
    <name>ColonyUses</name>
    <message>
        <source>Clearing the colony, pet by pet</source>
        <translation>ペット別の群れの掃討</translation>
    </message>
    <message>
        <source>Clear them with a pet</source>
        <translation>ペットで掃討する</translation>
    </message>
    <message>
        <source>None is left to clear.</source>
        <translation>掃討する相手は残っていません。</translation>
    </message>
    <message>
        <source>These gremlins are tame, and a pet never attacks another.</source>
        <translation>このグレムリンはペットです。ペットどうしは戦いません。</translation>
    </message>
    <message>
        <source>Your monster is dead. Choose another pet.</source>
        <translation>モンスターは死んでいます。別のペットを選んでください。</translation>
    </message>
    <message>
        <source>One throw of the luck</source>
        <translation>運による一例</translation>
    </message>
    <message>
        <source>Forms to keep…</source>
        <translation>残す形態…</translation>
    </message>
    <message>
        <source>Polymorph them all</source>
        <translation>全員を変化させる</translation>
    </message>
    <message>
        <source>The list is one throw of the luck.</source>
        <translation>一覧は運による一例です。</translation>
    </message>
    <message>
        <source>These gremlins are not tame, and would stay so. Their attitude is under “The first gremlins”.</source>
        <translation>このグレムリンはペットではなく、変化してもペットにはなりません。態度は「最初のグレムリン」で変えられます。</translation>
    </message>
</context>
<context>
    <name>Color</name>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>茶</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>シアン</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>灰</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>bright green</source>
        <translation>明るい緑</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>明るい青</translation>
    </message>
    <message>
        <source>bright magenta</source>
        <translation>明るいマゼンタ</translation>
    </message>
    <message>
        <source>bright cyan</source>
        <translation>明るいシアン</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
</context>
<context>
    <name>CrowdLightView</name>
    <message>
        <source>Take back all the light</source>
        <translation>光をすべて取り消す</translation>
    </message>
    <message>
        <source>Take back light</source>
        <translation>光を取り消す</translation>
    </message>
    <message>
        <source>All are taken to be awake and in reach. A flash blinds the survivors, so a second does nothing.</source>
        <translation>全個体が起きていて、届く範囲にいるものとします。フラッシュは生き残りを盲目にするため、2回目は効きません。</translation>
    </message>
    <message>
        <source>These are your pets.</source>
        <translation>これらはあなたのペットです。</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>They are peaceful: each one killed costs alignment, and 1 Luck half the time. Plain light does not anger them first.</source>
        <translation>友好的な個体です。1体倒すごとに属性値が下がり、2分の1の確率で運も1下がります。ただの光で先に怒らせることはありません。</translation>
    </message>
    <message>
        <source>A colony takes at most %1 lights.</source>
        <translation>1つの群れに当てられる光は%1回までです。</translation>
    </message>
    <message>
        <source>What light would do now</source>
        <translation>いま光を当てるとどうなるか</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Kills on average</source>
        <translation>倒す数の平均</translation>
    </message>
    <message>
        <source>Chance to kill all, %</source>
        <translation>全滅の確率（%）</translation>
    </message>
    <message>
        <source>All are taken to be adjacent. Here flashes hurt the blind too, so they add up.</source>
        <translation>全員が隣接しているとします。ここでは盲目でも閃光が効くので、積み重なります。</translation>
    </message>
</context>
<context>
    <name>DecodedText</name>
    <message>
        <source>It is not text in any known encoding.</source>
        <translation>既知のどの文字コードのテキストでもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>「%1」は UTF-8、windows-1252、Shift_JIS のような文字コードではありません。</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>growth pair</source>
        <translation>成長の組</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>stat</source>
        <translation>能力値</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>ゲーム内</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Of traits and resistances, only those that differ are listed.</source>
        <translation>特性と耐性は、違いのあるものだけを示します。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 と %2 の比較</translation>
    </message>
    <message>
        <source>From</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>your edit</source>
        <translation>あなたの編集</translation>
    </message>
    <message>
        <source>the games</source>
        <translation>ゲームの違い</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Final form</source>
        <translation>最終形態</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>%1 was made by a newer version of Grownups.</source>
        <translation>%1は新しいバージョンの Grownups で作成されています。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation>%1は、開いた後にディスク上で変更されています。</translation>
    </message>
</context>
<context>
    <name>DuelText</name>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1, at its likeliest level of %2</source>
        <translation>%1（最も確からしいレベル%2の場合）</translation>
    </message>
    <message>
        <source>Its speed is %1, and a move costs %2.</source>
        <translation>速度は %1 で、1回の行動に %2 を使います。</translation>
    </message>
    <message>
        <source>It wastes 9 moves in 10.</source>
        <translation>行動の10回に9回を無駄にします。</translation>
    </message>
    <message>
        <source>Pets are wary of a foe that paralyses.</source>
        <translation>ペットは麻痺させる敵を警戒します。</translation>
    </message>
    <message>
        <source>%1, with its commonest kit</source>
        <translation>%1（最も多い装備の場合）</translation>
    </message>
    <message>
        <source>When it is hit, it strikes back 3 times in 4.</source>
        <translation>攻撃が当たると、4回に3回反撃します。</translation>
    </message>
    <message>
        <source>At most once a turn. It spends the first time on drawing its weapon.</source>
        <translation>1ターンに最大1回。最初の1回は武器を構えるだけです。</translation>
    </message>
    <message>
        <source>At most once a turn. It never attacks a pet first.</source>
        <translation>1ターンに最大1回。自分からペットを攻撃することはありません。</translation>
    </message>
    <message>
        <source>It has no attack to strike back with.</source>
        <translation>反撃に使える攻撃がありません。</translation>
    </message>
    <message>
        <source>The kits that it is born with</source>
        <translation>生まれつきの装備</translation>
    </message>
    <message>
        <source>%1 have: %2.</source>
        <translation>%1 の装備: %2。</translation>
    </message>
    <message>
        <source>Against these the pet wins %1 and dies %2.</source>
        <translation>この装備には、ペットの勝率 %1、死亡率 %2 です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>needs no roll to hit. %1</source>
        <translation>命中判定はありません。%1</translation>
    </message>
    <message>
        <source>always hits, and is its own death. %1</source>
        <translation>必ず当たり、自分は死にます。%1</translation>
    </message>
    <message>
        <source>is not used in a duel.</source>
        <translation>一騎打ちでは使いません。</translation>
    </message>
    <message>
        <source>cannot get a hold on this enemy.</source>
        <translation>この相手はつかめません。</translation>
    </message>
    <message>
        <source>hits if the two attacks before it both do. %1</source>
        <translation>直前の2回の攻撃がどちらも当たれば命中します。%1</translation>
    </message>
    <message>
        <source>A die of %1 sides must show less than %2: the enemy&apos;s armor class of %3, plus its own level of %4.</source>
        <translation>%1面ダイスの目が %2 未満なら命中します。相手のアーマークラス %3 と自分のレベル %4 の和です。</translation>
    </message>
    <message>
        <source>hits %1 of the time. %2</source>
        <translation>命中率 %1。%2</translation>
    </message>
    <message>
        <source>It does this enemy no harm.</source>
        <translation>この相手には効きません。</translation>
    </message>
    <message>
        <source>That turns the attacker to stone.</source>
        <translation>攻撃した側が石になります。</translation>
    </message>
    <message>
        <source>It does %1 damage.</source>
        <translation>ダメージは %1 です。</translation>
    </message>
    <message>
        <source>A hit kills outright.</source>
        <translation>当たれば即死です。</translation>
    </message>
    <message>
        <source>1 hit in 8 poisons, for 6 to 15 more; 1 poisoning in 10 kills.</source>
        <translation>8回に1回は毒で 6〜15 追加され、毒の10回に1回は即死です。</translation>
    </message>
    <message>
        <source>1 hit in 8 poisons, for 6 to 15 more.</source>
        <translation>8回に1回は毒で 6〜15 追加されます。</translation>
    </message>
    <message>
        <source>1 hit in 3 drains a level and 2d6 HP instead.</source>
        <translation>3回に1回は、代わりにレベル1つと 2d6 のHPを吸い取ります。</translation>
    </message>
    <message>
        <source>Eating the brain does 1d10 more.</source>
        <translation>脳を食べると 1d10 追加されます。</translation>
    </message>
    <message>
        <source>The enemy cancels its magic %1 of the time.</source>
        <translation>相手は %1 の確率でその魔力を打ち消します。</translation>
    </message>
    <message>
        <source>1 hit in 6 only shoves.</source>
        <translation>6回に1回は突き飛ばすだけです。</translation>
    </message>
    <message>
        <source>Half of the hits on it splash acid, for %1 damage.</source>
        <translation>攻撃が当たると半分の確率で酸が飛び、%1 のダメージを与えます。</translation>
    </message>
    <message>
        <source>2 in 3 attacks on it, even misses, cost the attacker %1 damage by %2.</source>
        <translation>外れた場合も含めて3回に2回、攻撃した側は%2で %1 のダメージを受けます。</translation>
    </message>
    <message>
        <source>It gains half of that as HP.</source>
        <translation>その半分を自分のHPにします。</translation>
    </message>
    <message>
        <source>It explodes when it is killed, for %1 damage.</source>
        <translation>倒されると爆発し、%1 のダメージを与えます。</translation>
    </message>
    <message>
        <source>It heals 1 HP every turn.</source>
        <translation>毎ターンHPが1回復します。</translation>
    </message>
    <message>
        <source>It breaks off at %1 HP or less.</source>
        <translation>HPが %1 以下になると攻撃をやめます。</translation>
    </message>
    <message>
        <source>The more it is hurt, the lower the level that it dares to attack.</source>
        <translation>傷が深いほど、攻撃する相手のレベルの上限が下がります。</translation>
    </message>
    <message>
        <source>It fights on to its last HP.</source>
        <translation>HPが尽きるまで戦います。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>level %1, %2 HP</source>
        <translation>レベル%1、HP %2</translation>
    </message>
    <message>
        <source>%1 (%2) meets %3 (%4).</source>
        <translation>%1（%2）が%3（%4）と出会います。</translation>
    </message>
    <message>
        <source>%1 draws its weapon.</source>
        <translation>%1は武器を構えました。</translation>
    </message>
    <message>
        <source>%1 hesitates.</source>
        <translation>%1はためらいました。</translation>
    </message>
    <message>
        <source>%1 heals 1 HP.</source>
        <translation>%1はHPが1回復しました。</translation>
    </message>
    <message>
        <source>%1 knocks its enemy away (%2).</source>
        <translation>%1は相手を突き飛ばしました（%2）。</translation>
    </message>
    <message>
        <source>%1 hits (%2).</source>
        <translation>%1の攻撃が命中（%2）。</translation>
    </message>
    <message>
        <source>%1 misses (%2).</source>
        <translation>%1の攻撃は外れ（%2）。</translation>
    </message>
    <message>
        <source>%1 hits for %3 (%2).</source>
        <translation>%1の攻撃で %3 ダメージ（%2）。</translation>
    </message>
    <message>
        <source>That drains a level.</source>
        <translation>レベルを1つ吸い取りました。</translation>
    </message>
    <message>
        <source>It costs the attacker %1 HP.</source>
        <translation>攻撃した側はHPを %1 失いました。</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1は攻撃しません。</translation>
    </message>
    <message>
        <source>%1 wins in turn %2.</source>
        <translation>%1はターン%2で勝ちました。</translation>
    </message>
    <message>
        <source>%1 outlasts its foe in turn %2.</source>
        <translation>ターン%2で敵が自滅し、%1は生き残りました。</translation>
    </message>
    <message>
        <source>%1 dies in turn %2.</source>
        <translation>%1はターン%2で死にました。</translation>
    </message>
    <message>
        <source>%1 breaks off in turn %2.</source>
        <translation>%1はターン%2で攻撃をやめました。</translation>
    </message>
    <message>
        <source>%1 is still fighting in turn %2.</source>
        <translation>%1はターン%2でもまだ戦っています。</translation>
    </message>
    <message>
        <source>It attacks with every move, and gets %1 a turn.</source>
        <translation>行動のたびに攻撃します。1ターンの行動回数は %1 です。</translation>
    </message>
    <message>
        <source>A die of %1 sides must show less than %2: the enemy&apos;s armor class of %3, plus its own level of %4, and %5 for its weapon or its race.</source>
        <translation>%1面ダイスの目が %2 未満なら命中します。相手のアーマークラス %3、自分のレベル %4、武器や種族による %5 の和です。</translation>
    </message>
    <message>
        <source>It does twice %1 damage to this enemy, which magic resistance may halve.</source>
        <translation>この相手には %1 の2倍のダメージを与えます。魔法耐性で半減することがあります。</translation>
    </message>
    <message>
        <source>It does %1 damage, which magic resistance may halve.</source>
        <translation>%1 のダメージを与えます。魔法耐性で半減することがあります。</translation>
    </message>
    <message>
        <source>But it breaks off if it is drained too far below the foe&apos;s level.</source>
        <translation>ただし、レベルを吸われて相手との差が開きすぎると攻撃をやめます。</translation>
    </message>
    <message>
        <source>%1 takes the last %3 HP (%2).</source>
        <translation>%1が残りのHP %3 を奪います (%2)。</translation>
    </message>
    <message>
        <source>The blast of its death costs the attacker %1 HP.</source>
        <translation>死んだときの爆発で、攻撃した側はHPを %1 失います。</translation>
    </message>
</context>
<context>
    <name>EncodingReport</name>
    <message>
        <source>It was read as %1, which gives: %2. If that looks wrong, choose another encoding.</source>
        <translation>%1 として読み込みました。結果：%2。正しくない場合は別の文字コードを選んでください。</translation>
    </message>
</context>
<context>
    <name>EncounterText</name>
    <message>
        <source>Vapor divides only a hero in gremlin form.</source>
        <translation>蒸気で分裂するのは、グレムリン形態の主人公だけです。</translation>
    </message>
    <message>
        <source>This always divides it, if it can divide.</source>
        <translation>分裂できる状態なら、これで必ず分裂します。</translation>
    </message>
    <message>
        <source>This divides it with chance %1.</source>
        <translation>これにより確率 %1 で分裂します。</translation>
    </message>
    <message>
        <source>The fountain then dries up with chance %1.</source>
        <translation>その後、泉は確率 %1 で干上がります。</translation>
    </message>
    <message>
        <source>Amnesia untames it first.</source>
        <translation>先に記憶喪失で野生に戻ります。</translation>
    </message>
    <message>
        <source>The hero&apos;s clone is tame, has the base level, and counts as a birth.</source>
        <translation>主人公の分身は基本レベルのペットになり、出生数に数えられます。</translation>
    </message>
    <message>
        <source>One that laughs has four ways to do so, equally likely.</source>
        <translation>笑う個体の笑い方は 4 通りで、どれも同じ確率です。</translation>
    </message>
    <message>
        <source>Resistances are percentages here, and the corpse always gives 5 points.</source>
        <translation>このゲームの耐性はパーセント制で、死体からは必ず 5 ポイント得られます。</translation>
    </message>
    <message>
        <source>Its corpse gives poison resistance, if it conveys that, with chance base level %1 / 15.</source>
        <translation>死体が毒耐性を与えるものなら、確率 基本レベル %1 / 15 で得られます。</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>%1 では: %2。</translation>
    </message>
    <message>
        <source>Chance to kill: %1.</source>
        <translation>撃破する確率: %1。</translation>
    </message>
    <message>
        <source>Damage above half its HP makes it wail in agony.</source>
        <translation>HP の半分を超えるダメージを受けると、苦しんで泣き叫びます。</translation>
    </message>
    <message>
        <source>A flash does nothing to a sleeping or blind monster, and it blinds a survivor.</source>
        <translation>閃光は眠っているモンスターや盲目のモンスターには効きません。生き残ったものは盲目になります。</translation>
    </message>
    <message>
        <source>That is on top of the blow. Next to the wielder it flees with chance 4/5 a move.</source>
        <translation>これは打撃に上乗せされます。使い手の隣では、行動ごとに確率 4/5 で逃げます。</translation>
    </message>
    <message>
        <source>It does not divide this time.</source>
        <translation>今回は分裂しません。</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>何も起こりません。</translation>
    </message>
    <message>
        <source>It does not laugh.</source>
        <translation>笑いません。</translation>
    </message>
    <message>
        <source>It giggles.</source>
        <translation>くすくす笑います。</translation>
    </message>
    <message>
        <source>It chuckles.</source>
        <translation>含み笑いをします。</translation>
    </message>
    <message>
        <source>It snickers.</source>
        <translation>忍び笑いをします。</translation>
    </message>
    <message>
        <source>It laughs.</source>
        <translation>大笑いします。</translation>
    </message>
    <message>
        <source>5 points of poison resistance.</source>
        <translation>毒耐性を 5 ポイント得ます。</translation>
    </message>
    <message>
        <source>Poison resistance.</source>
        <translation>毒耐性を得ます。</translation>
    </message>
    <message>
        <source>No poison resistance.</source>
        <translation>毒耐性は得られません。</translation>
    </message>
    <message>
        <source>The hero is forced out of this form.</source>
        <translation>主人公はこの形態を強制的に解かれます。</translation>
    </message>
    <message>
        <source>It dies.</source>
        <translation>死にます。</translation>
    </message>
    <message>
        <source>It cries out in pain.</source>
        <translation>痛みに声を上げます。</translation>
    </message>
    <message>
        <source>It wails in agony.</source>
        <translation>苦しんで泣き叫びます。</translation>
    </message>
    <message>
        <source>%1 HP left.</source>
        <translation>残り HP は %1 です。</translation>
    </message>
    <message>
        <source>The fountain dries up.</source>
        <translation>泉が干上がります。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The clone takes half of its full HP and half of those left, rounded down.</source>
        <translation>分身は最大HPと残りHPの半分（切り捨て）を受け取ります。</translation>
    </message>
    <message>
        <source>If the parent is friendly, its clone is less so with chance %1. The hero&apos;s Luck makes that rarer.</source>
        <translation>親が友好的な場合、確率 %1 で分身の態度は悪くなります。主人公の運が高いほど起きにくくなります。</translation>
    </message>
    <message>
        <source>The number after a d is the sides of a die, and one before it is how many are rolled.</source>
        <translation>d の後の数はサイコロの面の数、前の数は振る個数です。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>It divides. It keeps %1, and its clone (%3) has %2.</source>
        <translation>分裂します。親は %1、分身（%3）は %2 になります。</translation>
    </message>
    <message>
        <source>In this game that does not divide a hero.</source>
        <translation>このゲームでは、それで主人公は分裂しません。</translation>
    </message>
</context>
<context>
    <name>EntryFields</name>
    <message>
        <source>Depth</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>主人公レベル</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Born at depth</source>
        <translation>誕生した階層</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Victim&apos;s level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>It grew into it just now</source>
        <translation>たった今この形態になった</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Kills seen</source>
        <translation>見た撃破数</translation>
    </message>
    <message>
        <source>HP at the start</source>
        <translation>最初のHP</translation>
    </message>
</context>
<context>
    <name>EntryPopup</name>
    <message>
        <source>Correct this entry</source>
        <translation>この記録を修正</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>EntrySlips</name>
    <message>
        <source>It has %1 arguments and %2 takes %3, so some values may be misread.</source>
        <translation>引数が %1 個ありますが %2 は %3 個を取るため、値を読み違えている可能性があります。</translation>
    </message>
    <message>
        <source>%1 is not defined in the tree.</source>
        <translation>%1 はソースで定義されていません。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, ?, ~ and ^ are not applied to flags, sizes and kinds of attack.</source>
        <translation>「%1」の ?、~、^ は、フラグ・大きさ・攻撃の種類には適用されません。</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>Born at depth %1 to a level %2 hero.</source>
        <translation>主人公がレベル%2のとき、階層%1で生まれました。</translation>
    </message>
    <message>
        <source>Sex set to %1.</source>
        <translation>性別を%1にしました。</translation>
    </message>
    <message>
        <source>Level %1 → %2.</source>
        <translation>レベル %1 → %2。</translation>
    </message>
    <message>
        <source>Max HP %1 → %2.</source>
        <translation>最大HP %1 → %2。</translation>
    </message>
    <message>
        <source>HP %1 → %2.</source>
        <translation>HP %1 → %2。</translation>
    </message>
    <message>
        <source>On its home plane.</source>
        <translation>故郷の精霊界にいます。</translation>
    </message>
    <message>
        <source>Off its home plane.</source>
        <translation>故郷の精霊界の外にいます。</translation>
    </message>
    <message>
        <source>Kills %1</source>
        <translation>%1を撃破</translation>
    </message>
    <message>
        <source>Drinks a potion</source>
        <translation>薬を飲む</translation>
    </message>
    <message>
        <source>Eats a wraith corpse</source>
        <translation>レイスの死体を食べる</translation>
    </message>
    <message>
        <source>Eats royal jelly</source>
        <translation>ロイヤルゼリーを食べる</translation>
    </message>
    <message>
        <source>Typical %1</source>
        <translation>標準的な%1</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>%1として誕生</translation>
    </message>
    <message>
        <source>Starts as %1</source>
        <translation>%1として開始</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>手動で編集</translation>
    </message>
    <message>
        <source>Dies as %1</source>
        <translation>%1として死亡</translation>
    </message>
    <message>
        <source>Grows into %1</source>
        <translation>%1に成長</translation>
    </message>
    <message>
        <source>It is dead by now. This row is kept, in case an edit saves it.</source>
        <translation>この時点では死んでいます。編集で助かる場合に備えて、この行は残します。</translation>
    </message>
    <message>
        <source>This game has no %1, so the victim keeps its level.</source>
        <translation>このゲームには%1がいないため、相手のレベルはそのままです。</translation>
    </message>
    <message>
        <source>You chose this roll.</source>
        <translation>この出目はあなたが選びました。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>出目なし</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>出目%1</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>%1 HP ↑</source>
        <translation>%1 HP ↑</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 HP</translation>
    </message>
    <message>
        <source>It is dead. Select an earlier row to go on.</source>
        <translation>死んでいます。続けるには前の行を選んでください。</translation>
    </message>
    <message>
        <source>This would change nothing.</source>
        <translation>何も変わりません。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Becomes %1</source>
        <translation>%1になる</translation>
    </message>
    <message>
        <source>%1, whatever the roll.</source>
        <translation>出目にかかわらず、%1。</translation>
    </message>
    <message>
        <source>%1 with chance %2.</source>
        <translation>確率%2で%1。</translation>
    </message>
    <message>
        <source>%1 has no %2, so this is %3.</source>
        <translation>%1には%2がいないため、これは%3です。</translation>
    </message>
    <message>
        <source>Yours is kept, and returns with %1.</source>
        <translation>あなたのモンスターは保持され、%1に切り替えると戻ります。</translation>
    </message>
    <message>
        <source>For level %1 its HP must pass %2.</source>
        <translation>レベル %1 には HP が %2 を超える必要があります。</translation>
    </message>
    <message>
        <source>Roll or edit to make this example yours.</source>
        <translation>振るか編集すると、この例があなたのモンスターになります。</translation>
    </message>
    <message>
        <source>Made into %1.</source>
        <translation>%1 にしました。</translation>
    </message>
    <message>
        <source>Kills a level %1 monster</source>
        <translation>レベル %1 のモンスターを撃破</translation>
    </message>
    <message>
        <source>level %1 · %2 HP</source>
        <translation>レベル %1 · %2 HP</translation>
    </message>
    <message>
        <source>Among these victims there is none that it would kill.</source>
        <translation>この中に撃破する相手はいません。</translation>
    </message>
    <message>
        <source>Death on growing up</source>
        <translation>成長と同時に死亡</translation>
    </message>
    <message>
        <source>Tamed.</source>
        <translation>ペットになりました。</translation>
    </message>
    <message>
        <source>No longer tame.</source>
        <translation>ペットではなくなりました。</translation>
    </message>
    <message>
        <source>This victim is too weak to count.</source>
        <translation>この相手は弱すぎて数えられません。</translation>
    </message>
    <message>
        <source>Level %1 or higher</source>
        <translation>レベル%1以上</translation>
    </message>
    <message>
        <source>%1, with no roll.</source>
        <translation>ダイスなしで%1。</translation>
    </message>
    <message>
        <source>Eats a wraith with no pet&apos;s limit</source>
        <translation>ペットの限界なしでレイスを食べる</translation>
    </message>
    <message>
        <source>You chose the form, at depth %1 with a level %2 hero.</source>
        <translation>形態を指定しました（階層 %1、主人公レベル %2）。</translation>
    </message>
    <message>
        <source>By %1, at depth %2 with a level %3 hero.</source>
        <translation>%1による変化です（階層 %2、主人公レベル %3）。</translation>
    </message>
    <message>
        <source>Turns into %1</source>
        <translation>%1に変化</translation>
    </message>
    <message>
        <source>Dies of a polymorph</source>
        <translation>変化のショックで死亡</translation>
    </message>
    <message>
        <source>Polymorph, with no change</source>
        <translation>変化せず</translation>
    </message>
    <message>
        <source>Loses a level</source>
        <translation>レベルが下がる</translation>
    </message>
    <message>
        <source>Is drained to death</source>
        <translation>吸い取られて死亡</translation>
    </message>
    <message>
        <source>Drain, with no change</source>
        <translation>レベルは下がらず</translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message>
        <source>Kill</source>
        <translation>撃破</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n回撃破</numerusform>
        </translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>薬</translation>
    </message>
    <message numerus="yes">
        <source>%n potions</source>
        <translation>
            <numerusform>薬%n本</numerusform>
        </translation>
    </message>
    <message>
        <source>Wraith corpse</source>
        <translation>レイスの死体</translation>
    </message>
    <message>
        <source>It eats a wraith corpse</source>
        <translation>レイスの死体を食べます</translation>
    </message>
    <message>
        <source>Wraith corpses</source>
        <translation>レイスの死体</translation>
    </message>
    <message numerus="yes">
        <source>%n wraith corpses</source>
        <translation>
            <numerusform>レイスの死体%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Royal jelly</source>
        <translation>ロイヤルゼリー</translation>
    </message>
    <message>
        <source>It eats royal jelly</source>
        <translation>ロイヤルゼリーを食べます</translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of royal jelly</source>
        <translation>
            <numerusform>ロイヤルゼリー%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>It kills a monster</source>
        <translation>モンスターを撃破する</translation>
    </message>
    <message>
        <source>It drinks a level potion</source>
        <translation>レベルアップの薬を飲む</translation>
    </message>
</context>
<context>
    <name>FamilyCards</name>
    <message>
        <source>otherwise</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>if it is female</source>
        <translation>雌の場合</translation>
    </message>
    <message>
        <source>by magic, not by kills</source>
        <translation>撃破ではなく魔法で</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>回撃破</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>根絶済み</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>a loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>dies after</source>
        <translation>最後は</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>only</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>no magic</source>
        <translation>魔法なしで</translation>
    </message>
</context>
<context>
    <name>FamilyItem</name>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>level %1, if female</source>
        <translation>レベル %1、雌</translation>
    </message>
    <message>
        <source>level %1, by magic</source>
        <translation>レベル %1、魔法で</translation>
    </message>
</context>
<context>
    <name>FamilyStage</name>
    <message>
        <source>%1: level %2, %3 HP</source>
        <translation>%1: レベル%2、%3 HP</translation>
    </message>
</context>
<context>
    <name>FarmFields</name>
    <message>
        <source>Round, turns</source>
        <translation>周期（ターン）</translation>
    </message>
    <message>
        <source>How often the hero comes to harvest.</source>
        <translation>主人公が収穫に来る間隔です。</translation>
    </message>
    <message>
        <source>In reach, %</source>
        <translation>範囲内（%）</translation>
    </message>
    <message>
        <source>How often a gremlin is near enough to the hero to feel the conflict, and has another beside it.</source>
        <translation>グレムリンが争いの届く範囲にいて、隣に別のグレムリンがいる割合です。</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>In this game conflict works by the hero&apos;s Charisma and level.</source>
        <translation>このゲームでは、争いの効き目は主人公の魅力とレベルで決まります。</translation>
    </message>
    <message>
        <source>Kill up to</source>
        <translation>倒す上限</translation>
    </message>
    <message>
        <source>The hero kills the frailest, at the end of each round.</source>
        <translation>各周期の終わりに、主人公が弱いものから倒します。</translation>
    </message>
    <message>
        <source>But leave</source>
        <translation>残す数</translation>
    </message>
    <message>
        <source>The breeding stock, which the hero never touches.</source>
        <translation>繁殖用に残し、主人公が手を出さない数です。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>あなたのモンスター</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Conflict, turns</source>
        <translation>争いのターン数</translation>
    </message>
    <message>
        <source>For how many turns at the end of each round the hero causes conflict.</source>
        <translation>各周期の終わりに、主人公が争いを起こすターン数です。</translation>
    </message>
    <message>
        <source>Healing, times</source>
        <translation>回復の倍率</translation>
    </message>
</context>
<context>
    <name>FarmPlots</name>
    <message>
        <source>Gremlins on the farm</source>
        <translation>牧場のグレムリン</translation>
    </message>
    <message>
        <source>this farm stops breeding</source>
        <translation>この牧場の繁殖が止まる</translation>
    </message>
    <message>
        <source>Corpses and sacrifices so far</source>
        <translation>これまでの死体と生け贄</translation>
    </message>
    <message>
        <source>this farm&apos;s corpses</source>
        <translation>この牧場の死体</translation>
    </message>
    <message>
        <source>offered while fresh</source>
        <translation>新鮮なうちに捧げた数</translation>
    </message>
    <message>
        <source>This farm&apos;s sacrifices</source>
        <translation>この牧場の生け贄</translation>
    </message>
    <message>
        <source>The hero&apos;s experience so far</source>
        <translation>これまでの主人公の経験値</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>this farm</source>
        <translation>この牧場</translation>
    </message>
    <message>
        <source>90% of farms</source>
        <translation>牧場の90%</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>This farm: %1. Of all farms, 9 in 10 have %2 to %3.</source>
        <translation>この牧場: %1。牧場の10に9は %2〜%3 です。</translation>
    </message>
</context>
<context>
    <name>FarmText</name>
    <message>
        <source>The farm lasts all %1 turns</source>
        <translation>牧場は %1 ターン続きます</translation>
    </message>
    <message>
        <source>The farm dies out, around turn %1</source>
        <translation>牧場はターン%1ごろに絶えます</translation>
    </message>
    <message>
        <source>%1 of %2 such farms last; the others die out around turn %3</source>
        <translation>%2 の牧場のうち %1 は続き、残りはターン%3ごろに絶えます</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2〜%3）</translation>
    </message>
    <message>
        <source>Corpses: %1. Sacrifices: %2. Experience: %3.</source>
        <translation>死体: %1。生け贄: %2。経験値: %3。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>This farm</source>
        <translation>この牧場</translation>
    </message>
    <message>
        <source>5% have at most</source>
        <translation>5%点</translation>
    </message>
    <message>
        <source>50% have at most</source>
        <translation>50%はこれ以下</translation>
    </message>
    <message>
        <source>95% have at most</source>
        <translation>95%点</translation>
    </message>
    <message>
        <source>%1 will not attack a gremlin: %2.</source>
        <translation>%1はグレムリンを攻撃しません: %2。</translation>
    </message>
    <message>
        <source>%1 cannot be trusted to clear them: it wins only %2 of its duels.</source>
        <translation>%1では掃討できそうにありません。勝てるのは一騎打ちの %2 だけです。</translation>
    </message>
    <message>
        <source>%1 clears them in about %2 bouts, which take at least %3 turns.</source>
        <translation>%1は約 %2 回の攻防で掃討し、少なくとも %3 ターンかかります。</translation>
    </message>
    <message>
        <source>It dies in %1 of the duels.</source>
        <translation>一騎打ちの %1 で死にます。</translation>
    </message>
    <message>
        <source>Some duels were sampled.</source>
        <translation>一部の一騎打ちは標本による推定です。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>攻防</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>Why it will not attack</source>
        <translation>攻撃しない理由</translation>
    </message>
    <message>
        <source>A bout is one round of all its attacks. The pet is rested for each gremlin and does not grow, and chasing them is not counted.</source>
        <translation>攻防とは、すべての攻撃を一巡することです。ペットは毎回回復済みで成長せず、追いかける時間は数えません。</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（あなたの）</translation>
    </message>
    <message>
        <source>Of these %1, on average %2 get a new form, %3 stay as they are and %4 die.</source>
        <translation>%1 体のうち平均で %2 体が新しい形態になり、%3 体はそのままで、%4 体が死にます。</translation>
    </message>
    <message>
        <source>Forms that you would keep: %1 on average, and at least one with chance %2.</source>
        <translation>残したい形態は平均 %1 体で、1体以上得られる確率は %2 です。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Worth keeping</source>
        <translation>残したい</translation>
    </message>
    <message>
        <source>This farm never breeds: it has no water, or no gremlin that can divide</source>
        <translation>この牧場は繁殖しません。水がないか、分裂できるグレムリンがいません</translation>
    </message>
    <message>
        <source>These are for the middle one of %1 simulated farms; 9 farms in 10 lie within the brackets. A farm has died out once no gremlin can ever divide again.</source>
        <translation>シミュレートした %1 の牧場の中央値です。牧場の10に9は括弧内の範囲に入ります。どのグレムリンも二度と分裂できなくなったら、牧場は絶えたとみなします。</translation>
    </message>
    <message>
        <source>Something that can decide these duels is not modelled, so the figures may be far off.</source>
        <translation>勝敗を左右する要素に対応していないため、数値は大きく外れることがあります。</translation>
    </message>
    <message>
        <source>Dies in a duel</source>
        <translation>一騎打ちで死ぬ確率</translation>
    </message>
</context>
<context>
    <name>FaultyCells</name>
    <message>
        <source>Faulty cells</source>
        <translation>誤りのあるセル</translation>
    </message>
    <message>
        <source>These were left out. Click a row to set its value in the inspector, or correct the file and import it again.</source>
        <translation>これらは取り込まれていません。行をクリックしてインスペクターで値を設定するか、ファイルを直してもう一度インポートしてください。</translation>
    </message>
</context>
<context>
    <name>FieldListForm</name>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>This list holds at most %1.</source>
        <translation>このリストは%1件までです。</translation>
    </message>
</context>
<context>
    <name>FightActions</name>
    <message>
        <source>Choose foe</source>
        <translation>敵を選ぶ</translation>
    </message>
    <message>
        <source>Watch a duel</source>
        <translation>一騎打ちを見る</translation>
    </message>
    <message>
        <source>Switch game</source>
        <translation>ゲームの切り替え</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Lose a level</source>
        <translation>レベルを下げる</translation>
    </message>
    <message>
        <source>Mark forms to keep</source>
        <translation>残す形態を選ぶ</translation>
    </message>
</context>
<context>
    <name>FightAnswers</name>
    <message>
        <source>One duel each, against a hostile newborn with its usual gear. It is not the chance to survive the dungeon.</source>
        <translation>通常の装備を持つ、生まれたての敵との一騎打ち1回の結果です。ダンジョンを生き抜く確率ではありません。</translation>
    </message>
    <message>
        <source>This is an example with %1 HP. A pet that has grown has more, so set its HP at the side.</source>
        <translation>これはHP %1の例です。成長したペットのHPはもっと多いので、横のパネルで設定してください。</translation>
    </message>
</context>
<context>
    <name>FightExhibits</name>
    <message>
        <source>Who turns up here</source>
        <translation>ここに現れる敵</translation>
    </message>
    <message>
        <source>One duel</source>
        <translation>一騎打ち</translation>
    </message>
    <message>
        <source>One duel, as the pet grows</source>
        <translation>ペットの成長と一騎打ち</translation>
    </message>
    <message>
        <source>One duel, blow by blow</source>
        <translation>一騎打ちの経過</translation>
    </message>
    <message>
        <source>The highest level that a pet attacks</source>
        <translation>ペットが攻撃する最高レベル</translation>
    </message>
    <message>
        <source>When a pet attacks peaceful people</source>
        <translation>ペットが友好的な人を攻撃する時期</translation>
    </message>
    <message>
        <source>The forms of a polymorph</source>
        <translation>変化後の形態</translation>
    </message>
    <message>
        <source>The chance of a form to keep</source>
        <translation>残したい形態になる確率</translation>
    </message>
    <message>
        <source>Order of the foes</source>
        <translation>敵の並び順</translation>
    </message>
    <message>
        <source>Most dangerous first</source>
        <translation>危険な順</translation>
    </message>
    <message>
        <source>Commonest first</source>
        <translation>よく出る順</translation>
    </message>
    <message>
        <source>Highest level first</source>
        <translation>レベルの高い順</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>≈ sampled</source>
        <translation>≈ 標本による推定</translation>
    </message>
    <message>
        <source>They have these levels at depth %1, for a hero of level %2. Only the pet&apos;s level is counted here.</source>
        <translation>階層 %1、主人公レベル %2 でのレベルです。ここではペットのレベルだけを考えます。</translation>
    </message>
</context>
<context>
    <name>FightFields</name>
    <message>
        <source>its usual gear</source>
        <translation>通常の装備</translation>
    </message>
    <message>
        <source>no gear</source>
        <translation>装備なし</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Any HP that it can be born with</source>
        <translation>誕生時にありうるHPすべて</translation>
    </message>
    <message>
        <source>At first it is a newborn&apos;s, for this depth and hero&apos;s level.</source>
        <translation>最初は、この階層と主人公レベルで生まれたときの値です。</translation>
    </message>
    <message>
        <source>The odds are then an average over all its rolls. Move a slider to fix its HP.</source>
        <translation>確率はすべての出目の平均になります。スライダーを動かすとHPが固定されます。</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Its weapon is in hand</source>
        <translation>武器を構えている</translation>
    </message>
    <message>
        <source>A monster draws its weapon when it first attacks anyone, and loses that attack.</source>
        <translation>モンスターは最初の攻撃のときに武器を構え、その攻撃を失います。</translation>
    </message>
    <message>
        <source>It is peaceful</source>
        <translation>友好的である</translation>
    </message>
    <message>
        <source>A pet leaves a peaceful monster alone when it is below a quarter of its HP.</source>
        <translation>ペットはHPが4分の1を下回ると、友好的なモンスターを攻撃しません。</translation>
    </message>
    <message>
        <source>Polymorph by</source>
        <translation>変化の手段</translation>
    </message>
    <message>
        <source>Tries or clones</source>
        <translation>試行数・分身数</translation>
    </message>
    <message>
        <source>the worst here</source>
        <translation>最も危険な敵</translation>
    </message>
</context>
<context>
    <name>FightTables</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>厳密値</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Share of the floor</source>
        <translation>出現の割合</translation>
    </message>
    <message>
        <source>The pet attacks it</source>
        <translation>ペットが攻撃する</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>元のレベル</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>When a pet attacks them</source>
        <translation>ペットが攻撃する時期</translation>
    </message>
    <message>
        <source>The pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>できごと</translation>
    </message>
    <message>
        <source>Pet&apos;s HP</source>
        <translation>ペットのHP</translation>
    </message>
    <message>
        <source>Foe&apos;s HP</source>
        <translation>敵のHP</translation>
    </message>
    <message>
        <source>Reliable</source>
        <translation>信頼できる</translation>
    </message>
</context>
<context>
    <name>FightText</name>
    <message>
        <source>%1.</source>
        <comment>a list as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 種</translation>
    </message>
    <message>
        <source>Fights, polymorph, lost levels and eggs are not modelled for %1. The nearest game that has them is %2.</source>
        <translation>%1 の戦闘、変化、レベル低下、卵には対応していません。対応している最も近いゲームは %2 です。</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>outlasts it</source>
        <translation>敵が自滅</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>breaks off</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>決着せず</translation>
    </message>
    <message>
        <source>%1, AC %2</source>
        <translation>%1、AC %2</translation>
    </message>
    <message>
        <source>no weapon</source>
        <translation>武器なし</translation>
    </message>
    <message>
        <source>%1, magic cancellation %2</source>
        <translation>%1、魔法防御 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>dies 9%</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It will not attack</source>
        <translation>攻撃しません</translation>
    </message>
    <message>
        <source>No reliable figure</source>
        <translation>信頼できる数値なし</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <translation>勝率 %1</translation>
    </message>
    <message>
        <source>Without that: %1.</source>
        <translation>それを除けば: %1。</translation>
    </message>
    <message>
        <source>It takes %1 turns on average.</source>
        <translation>平均 %1 ターンかかります。</translation>
    </message>
    <message>
        <source>This duel has too many states to work out exactly, so the figures come from rolling it %1 times.</source>
        <translation>この一騎打ちは状態が多すぎて厳密に計算できないため、%1 回の試行から推定しています。</translation>
    </message>
    <message>
        <source>This is an average over the usual gear, and can be out by 2 or 3 in 100.</source>
        <translation>通常の装備についての平均で、100回に2〜3回ほどずれることがあります。</translation>
    </message>
    <message>
        <source>A duel is undecided if both still stand after %1 turns, as when armor puts the foe beyond the pet&apos;s reach.</source>
        <translation>鎧のせいで攻撃が当たらない場合など、%1 ターン後も両者が生きていれば「決着せず」です。</translation>
    </message>
    <message>
        <source>To outlast a foe is to see it die of its own attack. The pet gains nothing from that.</source>
        <translation>自滅とは、敵が自分の攻撃で死ぬことです。ペットは何も得ません。</translation>
    </message>
    <message>
        <source>This is one duel, side by side, and not the pet&apos;s chance to survive the dungeon. Traps, missiles and hunger are not counted.</source>
        <translation>これは隣り合っての一騎打ち1回の確率で、ダンジョンを生き抜く確率ではありません。罠、飛び道具、空腹は含みません。</translation>
    </message>
    <message>
        <source>paralysis</source>
        <translation>麻痺</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>confusion</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>slowing</source>
        <translation>減速</translation>
    </message>
    <message>
        <source>teleporting</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>shape-changing</source>
        <translation>変身</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>special rules</source>
        <translation>特殊なルール</translation>
    </message>
    <message>
        <source>%1 can paralyse, and a helpless monster cannot fight back. That can decide the fight, and is not modelled.</source>
        <translation>%1は相手を麻痺させ、無抵抗にします。勝敗を左右しますが、対応していません。</translation>
    </message>
    <message>
        <source>%1 can put its enemy to sleep. That can decide the fight, and is not modelled.</source>
        <translation>%1は相手を眠らせます。勝敗を左右しますが、対応していません。</translation>
    </message>
    <message>
        <source>%1 can confuse, which makes its enemy far easier to hit. That is not modelled.</source>
        <translation>%1は相手を混乱させ、攻撃を当てやすくします。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 can slow its enemy down. That is not modelled.</source>
        <translation>%1は相手を遅くします。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 can teleport its enemy away, which ends the fight. That is not modelled.</source>
        <translation>%1は相手をテレポートさせ、戦いを終わらせます。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 can turn its enemy into something else. That is not modelled.</source>
        <translation>%1は相手を別のものに変えます。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 fights by rules of its own, which are not modelled.</source>
        <translation>%1は独自のルールで戦いますが、対応していません。</translation>
    </message>
    <message>
        <source>%1 can change shape in mid-fight. That can decide the fight, and is not modelled.</source>
        <translation>%1は戦いの途中で変身します。勝敗を左右しますが、対応していません。</translation>
    </message>
    <message>
        <source>%1 can be healed, slowed or changed by these attacks. That is not modelled.</source>
        <translation>%1はこれらの攻撃で回復、減速、変質することがあります。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 loses its gaze if it is blinded. That is not modelled.</source>
        <translation>%1は目が見えないとにらめません。これには対応していません。</translation>
    </message>
    <message>
        <source>%1 carries healing 3 times in 4. That can decide the fight, and is not modelled.</source>
        <translation>%1は4回に3回、回復手段を持っています。勝敗を左右しますが、対応していません。</translation>
    </message>
    <message>
        <source>%1 may heal or hasten itself with spells, which is left out.</source>
        <translation>%1は呪文で回復や加速をすることがありますが、含めていません。</translation>
    </message>
    <message>
        <source>At night %1 may cancel its enemy, which is left out.</source>
        <translation>%1は夜に相手を無力化することがありますが、含めていません。</translation>
    </message>
    <message>
        <source>%1 belongs to a quest, and may carry gear or healing that is left out.</source>
        <translation>%1はクエストの人物で、ここに含まれない装備や回復手段を持つことがあります。</translation>
    </message>
    <message>
        <source>%1 wields an artifact, which is counted as a plain weapon.</source>
        <translation>%1のアーティファクトは、普通の武器として数えています。</translation>
    </message>
    <message>
        <source>pets spare a quest&apos;s leader and guardians</source>
        <translation>ペットはクエストの指導者と守護者を攻撃しない</translation>
    </message>
    <message>
        <source>touching it turns the pet to stone</source>
        <translation>触れるとペットが石になる</translation>
    </message>
    <message>
        <source>touching it would destroy the pet</source>
        <translation>触れるとペットが滅びる</translation>
    </message>
    <message>
        <source>attacking it could cost %1 HP</source>
        <translation>攻撃するとHPを %1 失うおそれがある</translation>
    </message>
    <message>
        <source>a badly hurt pet leaves the peaceful alone</source>
        <translation>深手のペットは友好的な相手を攻撃しない</translation>
    </message>
    <message>
        <source>%1, until the pet has healed</source>
        <translation>%1（ペットが回復するまで）</translation>
    </message>
    <message>
        <source>%1, until the pet is level %2</source>
        <translation>%1（ペットがレベル%2になるまで）</translation>
    </message>
    <message>
        <source>%1, until level %2, which kills cannot bring</source>
        <translation>%1（レベル%2まで。撃破では届かない）</translation>
    </message>
    <message>
        <source>always spared</source>
        <translation>攻撃対象外</translation>
    </message>
    <message>
        <source>turns it to stone</source>
        <translation>石になる</translation>
    </message>
    <message>
        <source>deadly to touch</source>
        <translation>触れると死ぬ</translation>
    </message>
    <message>
        <source>too strong</source>
        <translation>強すぎる</translation>
    </message>
    <message>
        <source>could cost %1 HP</source>
        <translation>HP %1 を失うおそれ</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>友好的</translation>
    </message>
    <message>
        <source>%1, until healed</source>
        <translation>%1（回復まで）</translation>
    </message>
    <message>
        <source>%1, until level %2</source>
        <translation>%1（レベル%2まで）</translation>
    </message>
    <message>
        <source>%1, until level %2 (past its cap)</source>
        <translation>%1（レベル%2まで。上限超え）</translation>
    </message>
    <message>
        <source>%1 attacks nothing that turns up here</source>
        <translation>%1はここに現れるどの敵も攻撃しません</translation>
    </message>
    <message>
        <source>There are no reliable figures for %1</source>
        <translation>%1には信頼できる数値がありません</translation>
    </message>
    <message>
        <source>No duel here kills %1 as often as 1 time in 20</source>
        <translation>ここには、%1が20回に1回以上死ぬ相手はいません</translation>
    </message>
    <message>
        <source>Keep %1 away from: %2</source>
        <translation>%1を近づけないで: %2</translation>
    </message>
    <message>
        <source>Not judged, since a deciding effect is not modelled: %1.</source>
        <translation>勝敗を左右する効果に未対応のため判定外: %1。</translation>
    </message>
    <message>
        <source>the foe&apos;s level is too high</source>
        <translation>敵のレベルが高すぎる</translation>
    </message>
    <message>
        <source>In %1 it does not attack at all.</source>
        <translation>%1 の場合は、まったく攻撃しません。</translation>
    </message>
    <message>
        <source>the foe&apos;s level is too high, and attacking it could cost %1 HP</source>
        <translation>相手のレベルが高すぎ、攻撃するとHPを %1 失うおそれもある</translation>
    </message>
</context>
<context>
    <name>FightsGate</name>
    <message>
        <source>This monster is dead. Select an earlier row of its history, or another monster.</source>
        <translation>このモンスターは死んでいます。履歴の前の行か、別のモンスターを選んでください。</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1に切り替え</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>&gt;%1%</source>
        <translation>&gt;%1%</translation>
    </message>
</context>
<context>
    <name>FilterPanel</name>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターを解除します</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>フィルター解除</translation>
    </message>
    <message>
        <source>Show only some species</source>
        <translation>種族を絞り込む</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>What its body allows</source>
        <translation>体でできること</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Growing into %1 closes a loop, so these forms have no cap.</source>
        <translation>%1への成長で循環ができるため、これらの形態には上限がありません。</translation>
    </message>
    <message>
        <source>Its next form, %1, has base level %2, which is not above its own %3. It changes at its first level-up.</source>
        <translation>次の形態%1の基本レベルは%2で、自身の%3を上回りません。最初のレベルアップで形態が変わります。</translation>
    </message>
    <message>
        <source>Kills can never make it %1, whose base level is %2.</source>
        <translation>撃破では、基本レベル%2の%1にはなれません。</translation>
    </message>
    <message>
        <source>It has no next form, although %1 exists.</source>
        <translation>%1が存在しますが、次の形態がありません。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>The check finds nothing.</source>
        <translation>チェックで問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The check finds %1 and %2.</source>
        <translation>チェックで%1と%2が見つかりました。</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical one has %1 HP, and its first level-up cuts that to %2.</source>
        <translation>標準的な個体のHPは%1ですが、最初のレベルアップで%2に減ります。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」のことですか？</translation>
    </message>
</context>
<context>
    <name>ForecastCharts</name>
    <message>
        <source>Plans compared</source>
        <translation>プランの比較</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>試行%1</translation>
    </message>
</context>
<context>
    <name>ForecastExhibits</name>
    <message>
        <source>Which chance the chart shows</source>
        <translation>グラフに示す確率</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>変化させる値</translation>
    </message>
    <message>
        <source>The line ends where the victims are too strong for a pet to attack.</source>
        <translation>相手が強すぎてペットが攻撃しないところで線は終わります。</translation>
    </message>
    <message>
        <source>Kills to the target</source>
        <translation>目標までの撃破数</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>シミュレーションの試行</translation>
    </message>
    <message>
        <source>The average settles down</source>
        <translation>平均が落ち着く</translation>
    </message>
    <message>
        <source>What speeds it up</source>
        <translation>何で速くなるか</translation>
    </message>
    <message>
        <source>Its level, kill by kill</source>
        <translation>撃破ごとのレベル</translation>
    </message>
    <message>
        <source>Its maximum HP, kill by kill</source>
        <translation>撃破ごとの最大HP</translation>
    </message>
    <message>
        <source>Level after a number of kills</source>
        <translation>指定した撃破数の後のレベル</translation>
    </message>
    <message>
        <source>Form after a number of kills</source>
        <translation>指定した撃破数の後の形態</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>マルコフ連鎖</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Plans compared</source>
        <translation>プランの比較</translation>
    </message>
    <message>
        <source>A walk through the chain</source>
        <translation>連鎖をたどる</translation>
    </message>
</context>
<context>
    <name>ForecastFields</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>of level</source>
        <translation>レベル指定</translation>
    </message>
    <message>
        <source>at depth</source>
        <translation>階層指定</translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>its cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>a level…</source>
        <translation>レベル指定…</translation>
    </message>
    <message>
        <source>a form…</source>
        <translation>形態指定…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>usual victims</source>
        <translation>いつもの相手</translation>
    </message>
    <message>
        <source>its next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>its next form</source>
        <translation>次の形態</translation>
    </message>
</context>
<context>
    <name>ForecastTables</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Ends as</source>
        <translation>最終形態</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>dies: %1</source>
        <translation>死亡: %1</translation>
    </message>
    <message>
        <source>never finishes: %1</source>
        <translation>終わらない: %1</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1: %2
%3</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 (level %2, %3 HP)</source>
        <translation>%1（レベル%2、HP %3）</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1の%2が%3</translation>
    </message>
    <message>
        <source>%1 wiped out</source>
        <translation>%1は虐殺済み</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Average
kills</source>
        <translation>平均
撃破数</translation>
    </message>
    <message>
        <source>90% need
at most</source>
        <translation>90%は
これ以下</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>もしも: %1</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Dies (%)</source>
        <translation>死亡 (%)</translation>
    </message>
    <message>
        <source>Never finishes (%)</source>
        <translation>完了しない (%)</translation>
    </message>
    <message>
        <source>Average kills</source>
        <translation>平均撃破数</translation>
    </message>
    <message>
        <source>90% need at most</source>
        <translation>90%はこれ以下</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>元のレベル</translation>
    </message>
    <message>
        <source>From HP</source>
        <translation>元のHP</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>先のレベル</translation>
    </message>
    <message>
        <source>To HP</source>
        <translation>先のHP</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>The quickest plans need the same number of kills.</source>
        <translation>最も速い計画どうしの撃破数は同じです。</translation>
    </message>
    <message>
        <source>Victims of level %1</source>
        <translation>レベル %1 の相手</translation>
    </message>
    <message>
        <source>Victims of level %1 on average</source>
        <translation>平均レベル %1 の相手</translation>
    </message>
    <message>
        <source>%1, if a pet would attack them</source>
        <translation>%1(ペットが攻撃するものだけ)</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Hero of level %1</source>
        <translation>主人公レベル %1</translation>
    </message>
    <message>
        <source>The current plan</source>
        <translation>現在の計画</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>計画 %1</translation>
    </message>
    <message>
        <source>%1 is the quickest, by %2 kills: %3.</source>
        <translation>%1が最速です(%2 回少ない): %3。</translation>
    </message>
    <message>
        <source>%1 is the quickest, by %2 kills.</source>
        <translation>%1が最速です(%2 回少ない)。</translation>
    </message>
    <message>
        <source>%1, not tame</source>
        <translation>%1、野生</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3 HP)</source>
        <translation>%1（HP %2〜%3）</translation>
    </message>
</context>
<context>
    <name>ForecastText</name>
    <message>
        <source>its cap of level %1</source>
        <translation>上限のレベル%1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>It is %1 already</source>
        <translation>すでに%1です</translation>
    </message>
    <message>
        <source>It has reached %1 already</source>
        <translation>すでに%1に達しています</translation>
    </message>
    <message>
        <source>No forecast: there are no victims</source>
        <translation>予測なし: 相手がいません</translation>
    </message>
    <message>
        <source>An approximation: %1 draws its monsters differently.</source>
        <translation>近似値です: %1はモンスターの抽選方法が異なります。</translation>
    </message>
    <message>
        <source>Kills to next form</source>
        <translation>次の形態までの撃破</translation>
    </message>
    <message>
        <source>Kills to level</source>
        <translation>指定レベルまでの撃破数</translation>
    </message>
    <message>
        <source>kills to the next form</source>
        <translation>次の形態まで撃破</translation>
    </message>
    <message>
        <source>kills to the cap</source>
        <translation>上限まで撃破</translation>
    </message>
    <message>
        <source>kills to level %1</source>
        <translation>レベル%1まで撃破</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>階層%2で%1</translation>
    </message>
    <message>
        <source>%1 (victims of level %2)</source>
        <translation>%1 (レベル%2の相手)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Not by these kills: it needs level %1</source>
        <translation>この撃破では不可: レベル%1が必要です</translation>
    </message>
    <message>
        <source>Already</source>
        <translation>到達済み</translation>
    </message>
    <message numerus="yes">
        <source>From level %1, as %2: about %n kills</source>
        <translation>
            <numerusform>レベル%1から、%2として: 約%n回撃破</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From level %1. Kills stop at %2, so it needs %n wraith corpses after that</source>
        <translation>
            <numerusform>レベル%1から。撃破では%2までなので、その後レイスの死体が%n体必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: no monster passes level %2</source>
        <translation>%1には届きません: レベル%2を超えるモンスターはいません</translation>
    </message>
    <message numerus="yes">
        <source>%1 after exactly %n more kills</source>
        <translation>
            <numerusform>あとちょうど%n回の撃破で%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after about %n more kills</source>
        <translation>
            <numerusform>あと約%n回の撃破で%1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is dead</source>
        <translation>死んでいます</translation>
    </message>
    <message numerus="yes">
        <source>It dies after exactly %n more kills</source>
        <translation>
            <numerusform>あとちょうど%n回の撃破で死にます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It dies after about %n more kills</source>
        <translation>
            <numerusform>あと約%n回の撃破で死にます</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: no victim is weak enough</source>
        <translation>%1には届きません: 相手が強すぎます</translation>
    </message>
    <message>
        <source>Never %1 by kills alone</source>
        <translation>撃破だけでは%1に届きません</translation>
    </message>
    <message>
        <source>Never %1: kills stop at level %2</source>
        <translation>%1には届きません: 撃破ではレベル%2までです</translation>
    </message>
    <message>
        <source>Luck makes no difference here.</source>
        <translation>ここでは運は関係ありません。</translation>
    </message>
    <message>
        <source>Fewest possible %1, most %2, average %3, median %4.</source>
        <translation>最短%1回、最長%2回、平均%3回、中央値%4回。</translation>
    </message>
    <message>
        <source>There is a %1 chance that it takes %2 or fewer.</source>
        <translation>%1の確率で%2回以内です。</translation>
    </message>
    <message>
        <source>Growing into %1 at level %2 kills it, because genocide has wiped that species out.</source>
        <translation>%1は虐殺で絶滅しているため、レベル%2でその形態に成長すると死にます。</translation>
    </message>
    <message>
        <source>At level %1 a pet attacks nothing above level %2.</source>
        <translation>レベル%1のペットはレベル%2を超える相手を攻撃しません。</translation>
    </message>
    <message>
        <source>Its forms run in a loop without that one.</source>
        <translation>形態が循環し、その形態を通りません。</translation>
    </message>
    <message>
        <source>That form takes a potion, a wraith corpse or royal jelly.</source>
        <translation>その形態には薬、レイスの死体、ロイヤルゼリーのいずれかが必要です。</translation>
    </message>
    <message>
        <source>Kills take it no further than its cap: level %1, as %2.</source>
        <translation>撃破で届くのは上限のレベル%1（%2）までです。</translation>
    </message>
    <message>
        <source>Without the what-if: %1.</source>
        <translation>「もしも」なし: %1。</translation>
    </message>
    <message>
        <source>Without the what-if: %1 (average %2).</source>
        <translation>「もしも」なし: %1（平均%2）。</translation>
    </message>
    <message>
        <source>It is at its cap with %1 HP. Later kills still add HP, up to %2, but no more levels.</source>
        <translation>HP %1 で上限に達しています。その後の撃破でもHPは%2まで増えますが、レベルは上がりません。</translation>
    </message>
    <message>
        <source>No monster turns up at depth %1.</source>
        <translation>階層%1にはモンスターが現れません。</translation>
    </message>
    <message>
        <source>The list needs a victim with a weight above 0.</source>
        <translation>リストには重みが0より大きい相手が必要です。</translation>
    </message>
    <message>
        <source>Every monster that it kills is of level %1.</source>
        <translation>倒す相手はすべてレベル%1です。</translation>
    </message>
    <message>
        <source>Its victims come from your list, and average level %1.</source>
        <translation>相手はリストから選ばれ、平均レベルは%1です。</translation>
    </message>
    <message>
        <source>Its victims are the monsters that turn up at depth %1, and average level %2.</source>
        <translation>相手は階層%1に現れるモンスターで、平均レベルは%2です。</translation>
    </message>
    <message>
        <source>As a pet, it leaves those alone that are too strong for it.</source>
        <translation>ペットなので強すぎる相手には手を出しません。</translation>
    </message>
    <message>
        <source>Who turns up at a depth is worked out for a hero of level %1.</source>
        <translation>各階層に現れる相手は、レベル%1の主人公を前提にしています。</translation>
    </message>
    <message>
        <source>Kills to its cap</source>
        <translation>上限までの撃破</translation>
    </message>
    <message>
        <source>Kills to the target</source>
        <translation>目標までの撃破数</translation>
    </message>
    <message>
        <source>kills to %1</source>
        <translation>%1までの撃破</translation>
    </message>
    <message>
        <source>With a chance of %1 it dies, on growing into %2.</source>
        <translation>%1の確率で、%2に成長するときに死にます。</translation>
    </message>
    <message>
        <source>With a chance of %1 it stops growing, at level %2 or below.</source>
        <translation>%1の確率で、レベル%2以下で成長が止まります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 with a chance of %2, after about %n more kills</source>
        <translation>
            <numerusform>%2の確率で、あと約%n回の撃破で%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: these victims take it only to level %2</source>
        <translation>%1にはなりません: この相手ではレベル%2までです</translation>
    </message>
    <message>
        <source>Fewest possible %1, average %2. With a chance of %3 it takes more than %4 kills, which are not charted.</source>
        <translation>最少%1、平均%2。%3の確率で%4回を超えますが、グラフには描きません。</translation>
    </message>
    <message>
        <source>If it gets there: %1</source>
        <translation>到達する場合: %1</translation>
    </message>
    <message>
        <source>From there on it takes victims of level %1 or more.</source>
        <translation>その先はレベル%1以上の相手が必要です。</translation>
    </message>
    <message>
        <source>Kills stop at level %1, and that form comes at level %2. Only magic can bridge the gap.</source>
        <translation>撃破はレベル%1までで、その形態はレベル%2からです。差を埋められるのは魔法だけです。</translation>
    </message>
    <message>
        <source>A step that takes more than %1 kills counts as never finishing.</source>
        <translation>%1回を超える撃破が必要なステップは、終わらないものとします。</translation>
    </message>
    <message>
        <source>From level %1, which these kills bring with a chance of %2</source>
        <translation>レベル%1から。この撃破で届く確率は%2</translation>
    </message>
    <message>
        <source>Fewest possible %1, average %2, median %3. With bad luck it can take any number.</source>
        <translation>最少%1、平均%2、中央値%3。運が悪ければいくらでもかかります。</translation>
    </message>
    <message>
        <source>To get there it needs victims of level %1 or more.</source>
        <translation>そこへ届くにはレベル%1以上の相手が必要です。</translation>
    </message>
    <message>
        <source>Later kills bring no more levels. On strong enough victims they can still add HP.</source>
        <translation>その後の撃破でレベルは上がりません。十分に強い相手ならHPは増えることがあります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 already (%2), or after about %n more kills</source>
        <translation>
            <numerusform>すでに%1（%2）、またはあと約%n回の撃破で</numerusform>
        </translation>
    </message>
    <message>
        <source>A corpse keeps for only %1 turns, so a wraith corpse for later means finding a fresh one then.</source>
        <translation>死体は%1ターンしかもちません。あとで食べるなら、そのときに新しいレイスの死体が必要です。</translation>
    </message>
</context>
<context>
    <name>GameData</name>
    <message>
        <source>%1 needs a &quot;name&quot; column first, and at least one species.</source>
        <translation>%1には、先頭の「name」列と、1つ以上の種族が必要です。</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>without the what-if</source>
        <translation>「もしも」なし</translation>
    </message>
    <message>
        <source>Without the what-if</source>
        <translation>「もしも」なし</translation>
    </message>
    <message>
        <source>Without the what-if: %1</source>
        <translation>「もしも」なし: %1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>HP|hit point</source>
        <comment>spellings</comment>
        <translation>HP|ヒットポイント</translation>
    </message>
    <message>
        <source>HP (hit points): how much harm a monster can take. Kills raise its maximum HP, and enough HP bring a new level.</source>
        <translation>HP(ヒットポイント): モンスターが耐えられるダメージの量。撃破で最大 HP が増え、十分に増えるとレベルが上がります。</translation>
    </message>
    <message>
        <source>base level</source>
        <comment>spellings</comment>
        <translation>基本レベル</translation>
    </message>
    <message>
        <source>Base level: the usual level of a species. A young monster takes this form when it reaches that level.</source>
        <translation>基本レベル: その種族の標準のレベル。若いモンスターはこのレベルに達するとこの形態になります。</translation>
    </message>
    <message>
        <source>cap|caps</source>
        <comment>spellings</comment>
        <translation>上限</translation>
    </message>
    <message>
        <source>Cap: the highest level that kills can bring a monster to, through all its forms.</source>
        <translation>上限: すべての形態を通じて、撃破で到達できる最高のレベル。</translation>
    </message>
    <message>
        <source>threshold</source>
        <comment>spellings</comment>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Threshold: the maximum HP that a monster must pass to gain its next level.</source>
        <translation>しきい値: 次のレベルになるために超えなければならない最大 HP。</translation>
    </message>
    <message>
        <source>form|forms</source>
        <comment>spellings</comment>
        <translation>形態</translation>
    </message>
    <message>
        <source>Form: one stage of growing up, such as kitten, housecat or large cat. Each is a species of its own.</source>
        <translation>形態: kitten、housecat、large cat のような成長の一段階。それぞれが独立した種族です。</translation>
    </message>
    <message>
        <source>victim</source>
        <comment>spellings</comment>
        <translation>相手</translation>
    </message>
    <message>
        <source>Victim: the monster that is killed. The higher its level, the more HP the kill can give.</source>
        <translation>相手: 撃破されるモンスター。レベルが高いほど、撃破で得られる HP が多くなりえます。</translation>
    </message>
    <message>
        <source>wraith</source>
        <comment>spellings</comment>
        <translation>レイス</translation>
    </message>
    <message>
        <source>Wraith: a ghostly monster. Eating its corpse gives a whole level at once, even past the cap.</source>
        <translation>レイス: 幽霊のようなモンスター。その死体を食べると、上限を超えてでも一度に 1 レベル上がります。</translation>
    </message>
    <message>
        <source>potion</source>
        <comment>spellings</comment>
        <translation>薬</translation>
    </message>
    <message>
        <source>Level potion: the potion of gain level. It gives a whole level at once, but only some monsters can drink.</source>
        <translation>レベルアップの薬: 一度に 1 レベル上がりますが、飲めるモンスターは限られます。</translation>
    </message>
    <message>
        <source>royal jelly</source>
        <comment>spellings</comment>
        <translation>ロイヤルゼリー</translation>
    </message>
    <message>
        <source>Royal jelly: a food that turns a killer bee into a queen, in the games that have that rule.</source>
        <translation>ロイヤルゼリー: その規則があるゲームで、killer bee を女王に変える食べ物。</translation>
    </message>
    <message>
        <source>genocid|wiped</source>
        <comment>spellings</comment>
        <translation>根絶|虐殺</translation>
    </message>
    <message>
        <source>Wiped out, or genocided: a scroll can remove a species from the game. A monster that grows into it dies.</source>
        <translation>根絶(虐殺): 巻物で種族をゲームから消せます。その種族に成長したモンスターは死にます。</translation>
    </message>
    <message>
        <source>depth</source>
        <comment>spellings</comment>
        <translation>階層</translation>
    </message>
    <message>
        <source>Depth: how many floors down the dungeon is. Deeper floors have stronger monsters.</source>
        <translation>階層: ダンジョンの地下何階か。深いほど強いモンスターが出ます。</translation>
    </message>
    <message>
        <source>hero</source>
        <comment>spellings</comment>
        <translation>主人公</translation>
    </message>
    <message>
        <source>Hero: the player&apos;s own character. Monsters are born stronger as the hero&apos;s level rises.</source>
        <translation>主人公: プレイヤー自身のキャラクター。主人公のレベルが上がると、モンスターも強く生まれます。</translation>
    </message>
    <message>
        <source>pet|pets|tame</source>
        <comment>spellings</comment>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Pet: a tame monster that follows the hero and fights on their side.</source>
        <translation>ペット: 主人公について歩き、味方として戦うモンスター。</translation>
    </message>
    <message>
        <source>armor</source>
        <comment>spellings</comment>
        <translation>アーマー</translation>
    </message>
    <message>
        <source>Armor class: how hard a monster is to hit. In the game a lower number is better.</source>
        <translation>アーマークラス: 攻撃の当たりにくさ。ゲームでは数が小さいほど優れています。</translation>
    </message>
    <message>
        <source>difficulty</source>
        <comment>spellings</comment>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Difficulty: the game&apos;s rating of a species, which decides how deep it first turns up.</source>
        <translation>難易度: ゲームによる種族の評価。どの深さから現れるかを決めます。</translation>
    </message>
    <message>
        <source>intrinsic</source>
        <comment>spellings</comment>
        <translation>能力</translation>
    </message>
    <message>
        <source>Intrinsic: a lasting power of the hero&apos;s, such as speed or resistance to fire.</source>
        <translation>能力: 素早さや火への耐性など、主人公が持ち続ける力。</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <comment>spellings</comment>
        <translation>倉庫番</translation>
    </message>
    <message>
        <source>Sokoban: a branch of the dungeon with boulder puzzles and rules of its own.</source>
        <translation>倉庫番: 岩のパズルと独自の規則があるダンジョンの分岐。</translation>
    </message>
    <message>
        <source>engulf</source>
        <comment>spellings</comment>
        <translation>飲み込</translation>
    </message>
    <message>
        <source>Engulfing: some monsters swallow others whole, unless those are too big.</source>
        <translation>飲み込み: 大きすぎない相手を丸ごと飲み込むモンスターがいます。</translation>
    </message>
    <message>
        <source>experience</source>
        <comment>spellings</comment>
        <translation>経験</translation>
    </message>
    <message>
        <source>Experience: the points that the hero earns for a kill.</source>
        <translation>経験値: 撃破によって主人公が得る点数。</translation>
    </message>
    <message>
        <source>extinct</source>
        <comment>spellings</comment>
        <translation>絶滅</translation>
    </message>
    <message>
        <source>Extinct: so many of a species have been born that the game makes no more.</source>
        <translation>絶滅: その種族が生まれすぎて、ゲームがもう作らなくなった状態。</translation>
    </message>
    <message>
        <source>cancelled</source>
        <comment>spellings</comment>
        <translation>無力化</translation>
    </message>
    <message>
        <source>Cancelled: robbed of its special powers, by a wand or a spell.</source>
        <translation>無力化: 杖や呪文で特殊な力を奪われた状態。</translation>
    </message>
    <message>
        <source>Sunsword</source>
        <comment>spellings</comment>
        <translation>Sunsword</translation>
    </message>
    <message>
        <source>Sunsword: a shining sword, whose light hurts gremlins.</source>
        <translation>Sunsword: 輝く剣。その光はグレムリンを傷つけます。</translation>
    </message>
    <message>
        <source>par</source>
        <comment>spellings</comment>
        <translation>基準値</translation>
    </message>
    <message>
        <source>Par: in FIQHack, the maximum HP that a species is expected to have at a level.</source>
        <translation>基準値: FIQHack で、ある種族がそのレベルで持つと期待される最大HP。</translation>
    </message>
    <message>
        <source>credit|credits</source>
        <comment>spellings</comment>
        <translation>回分</translation>
    </message>
    <message>
        <source>Credit: in FIQHack, one roll for HP. A kill in melee gives two.</source>
        <translation>1回分: FIQHack での、HPを決めるダイス1回。近接での撃破は2回分です。</translation>
    </message>
    <message>
        <source>hit die</source>
        <comment>spellings</comment>
        <translation>ヒットダイス</translation>
    </message>
    <message>
        <source>Hit die: the die that a newborn rolls for the HP of each of its levels.</source>
        <translation>ヒットダイス: 生まれる個体が、レベルごとのHPを決めるために振るダイス。</translation>
    </message>
</context>
<context>
    <name>GremlinCard</name>
    <message>
        <source>Facts about it</source>
        <translation>基本情報</translation>
    </message>
</context>
<context>
    <name>GremlinExhibits</name>
    <message>
        <source>Family tree</source>
        <translation>家系図</translation>
    </message>
    <message>
        <source>Population against turns</source>
        <translation>個体数とターン</translation>
    </message>
    <message>
        <source>HP of the colony</source>
        <translation>群れのHP</translation>
    </message>
    <message>
        <source>Light on the colony</source>
        <translation>群れへの光</translation>
    </message>
    <message>
        <source>Reward for the colony</source>
        <translation>群れから得られる報酬</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>グレムリン1体</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>盗み</translation>
    </message>
    <message>
        <source>Gremlins in each game</source>
        <translation>各ゲームのグレムリン</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Divisions of a colony, with the HP of each gremlin</source>
        <translation>群れの分裂と各グレムリンのHP</translation>
    </message>
    <message>
        <source>Facts about gremlins</source>
        <translation>グレムリンの特徴</translation>
    </message>
    <message>
        <source>The chance of each loss</source>
        <translation>それぞれを失う確率</translation>
    </message>
    <message>
        <source>Clearing the colony with a pet</source>
        <translation>ペットによる群れの掃討</translation>
    </message>
    <message>
        <source>Polymorphing the colony</source>
        <translation>群れの変化</translation>
    </message>
    <message>
        <source>Gremlins on the farm</source>
        <translation>牧場のグレムリン</translation>
    </message>
    <message>
        <source>The farm&apos;s corpses and sacrifices</source>
        <translation>牧場の死体と生け贄</translation>
    </message>
    <message>
        <source>The farm&apos;s experience</source>
        <translation>牧場の経験値</translation>
    </message>
</context>
<context>
    <name>GremlinFacts</name>
    <message>
        <source>Base level %1 · %2 · speed %3</source>
        <translation>基本レベル %1・%2・速度 %3</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 では</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Armor class %1, magic resistance %2</source>
        <translation>アーマークラス %1、魔法抵抗 %2</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>耐性</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>%1 experience points</source>
        <translation>経験値 %1</translation>
    </message>
    <message>
        <source>Corpse</source>
        <translation>死体</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>声</translation>
    </message>
    <message>
        <source>It laughs. A theft sounds like a chuckle, or like laughter to a blind hero.</source>
        <translation>笑います。盗むときは含み笑いが、盲目の主人公には笑い声が聞こえます。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>分身</translation>
    </message>
    <message>
        <source>They keep the parent&apos;s name, level, attitude, cancellation and shape-changing, but no items. They do not count toward extinction.</source>
        <translation>親の名前、レベル、態度、無力化、変身能力を受け継ぎますが、持ち物はありません。絶滅の判定には数えません。</translation>
    </message>
    <message>
        <source>Peace</source>
        <translation>友好</translation>
    </message>
    <message>
        <source>Only with a chaotic hero who lacks the Amulet. Killing a peaceful one costs alignment, and 1 Luck half the time.</source>
        <translation>魔除けを持たない混沌の主人公に対してだけです。友好的な個体を倒すと属性値が下がり、半分の確率で運も 1 下がります。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>出現場所</translation>
    </message>
    <message>
        <source>One layout of Medusa&apos;s Island has a gremlin.</source>
        <translation>メデューサの島の地形の一つには、グレムリンが 1 体います。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>利用法</translation>
    </message>
    <message>
        <source>Says NetHackWiki: lead one to water, as it follows between floors. Sacrifice the clones, or polymorph tame ones into better pets.</source>
        <translation>NetHackWiki より: 階をまたいでついて来るので水場へ誘導できます。分身は生け贄にでき、ペットならより強いものに変化させられます。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Says NetHackWiki: version 2.3e, after RAF folklore and the 1984 film.</source>
        <translation>NetHackWiki より: 英国空軍の伝承と1984年の映画にちなみ、2.3e で登場しました。</translation>
    </message>
    <message>
        <source>Experience for killing it</source>
        <translation>倒したときの経験値</translation>
    </message>
    <message>
        <source>d5 is one roll of a die with 5 sides.</source>
        <translation>d5 は5面のサイコロを1回振ることです。</translation>
    </message>
    <message>
        <source>It leaves no corpse.</source>
        <translation>死体を残しません。</translation>
    </message>
    <message>
        <source>Poisonous.</source>
        <translation>有毒です。</translation>
    </message>
    <message>
        <source>Not poisonous.</source>
        <translation>毒はありません。</translation>
    </message>
    <message>
        <source>It always gives poison resistance.</source>
        <translation>必ず毒耐性が得られます。</translation>
    </message>
    <message>
        <source>It gives poison resistance with chance %1.</source>
        <translation>確率 %1 で毒耐性が得られます。</translation>
    </message>
    <message>
        <source>Light hurts it.</source>
        <translation>光でダメージを受けます。</translation>
    </message>
    <message>
        <source>Only a flash hurts it, not plain light.</source>
        <translation>閃光でのみダメージを受け、普通の光は平気です。</translation>
    </message>
    <message>
        <source>A bright artifact, lit or not, turns it to dust.</source>
        <translation>光を放つアーティファクトは、点灯していなくてもグレムリンを塵にします。</translation>
    </message>
    <message>
        <source>It steals only at night.</source>
        <translation>盗むのは夜だけです。</translation>
    </message>
    <message>
        <source>It steals at any hour.</source>
        <translation>時刻に関係なく盗みます。</translation>
    </message>
    <message>
        <source>It gains what it steals.</source>
        <translation>盗んだ能力を身につけます。</translation>
    </message>
    <message>
        <source>It gains a stolen fire, cold or poison resistance.</source>
        <translation>盗んだ火・冷気・毒への耐性を身につけます。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>盗み</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>A hero in its form divides at will in a pool.</source>
        <translation>この形態の主人公は、水場で自由に分裂できます。</translation>
    </message>
    <message>
        <source>Lethe water divides it. The galltrit is in the code, but not in the game.</source>
        <translation>レテの水で分裂します。galltrit はコードにはありますが、ゲームには登場しません。</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <translation>記憶喪失</translation>
    </message>
    <message>
        <source>Amnesia untames and divides it.</source>
        <translation>記憶喪失で野生に戻り、分裂します。</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>授かり物</translation>
    </message>
    <message>
        <source>A chaotic hero of level 3 or below can get tame ones for a sacrifice. Clown, in the Lawful Quest, is a hostile one.</source>
        <translation>レベル 3 以下の混沌の主人公は、生け贄の見返りにペットとして得ることがあります。秩序のクエストの Clown は敵対的な個体です。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>A muddy swamp divides it.</source>
        <translation>泥沼で分裂します。</translation>
    </message>
    <message>
        <source>A potion of starlight divides it.</source>
        <translation>星明かりの薬で分裂します。</translation>
    </message>
    <message>
        <source>Puddles divide it.</source>
        <translation>水たまりで分裂します。</translation>
    </message>
</context>
<context>
    <name>GremlinFields</name>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>グレムリン</translation>
    </message>
    <message>
        <source>Fountains</source>
        <translation>泉</translation>
    </message>
    <message>
        <source>Each holds one gremlin that is not in a pool, and dries up after one division in three.</source>
        <translation>泉1つに、水場にいないグレムリンが1体入ります。分裂3回に1回の割合で涸れます。</translation>
    </message>
    <message>
        <source>Prey level</source>
        <translation>獲物のレベル</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>態度</translation>
    </message>
    <message>
        <source>The species is extinct</source>
        <translation>種族は絶滅している</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>残り回数</translation>
    </message>
    <message>
        <source>Hero&apos;s Luck</source>
        <translation>主人公の運</translation>
    </message>
    <message>
        <source>Asleep or blind</source>
        <translation>睡眠中または盲目</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>命中する</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>残りHP</translation>
    </message>
    <message>
        <source>Less than its full HP, if it is wounded.</source>
        <translation>傷ついていれば最大HPより少なくなります。</translation>
    </message>
    <message>
        <source>The game has made so many of them that it makes no more.</source>
        <translation>生成数が限度に達し、もう生成されません。</translation>
    </message>
    <message>
        <source>To make another species divide, tick “divides in water” among its traits.</source>
        <translation>ほかの種族を分裂させるには、特性「水で分裂する」にチェックを入れます。</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>最初のHP</translation>
    </message>
    <message>
        <source>The full hit points of each of the first gremlins.</source>
        <translation>最初のグレムリン1体あたりの最大ヒットポイントです。</translation>
    </message>
    <message>
        <source>In water, %</source>
        <translation>水の中（%）</translation>
    </message>
    <message>
        <source>The share of its turns that each gremlin spends in a pool.</source>
        <translation>各グレムリンが水場で過ごすターンの割合です。</translation>
    </message>
    <message>
        <source>For how long the colony is followed.</source>
        <translation>群れを追いかける長さです。</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Hunting, %</source>
        <translation>狩り（%）</translation>
    </message>
    <message>
        <source>The chance in each turn that a gremlin kills another monster, and gains HP by it.</source>
        <translation>各ターンにグレムリンがほかのモンスターを倒してHPを得る確率です。</translation>
    </message>
    <message>
        <source>The uses left in the wand that is broken. Each makes its flash stronger.</source>
        <translation>折る杖の残り使用回数です。多いほど閃光が強くなります。</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>It is the hero in this form</source>
        <translation>この姿になった主人公</translation>
    </message>
    <message>
        <source>Magic can turn the player&apos;s own hero into a gremlin.</source>
        <translation>魔法で主人公自身がグレムリンになることがあります。</translation>
    </message>
    <message>
        <source>Hour of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Its magic is cancelled</source>
        <translation>魔力が無力化されている</translation>
    </message>
    <message>
        <source>A wand of cancellation takes a monster&apos;s special attacks away.</source>
        <translation>無力化の杖はモンスターの特殊攻撃を奪います。</translation>
    </message>
    <message>
        <source>Power %1</source>
        <translation>能力%1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>This scenario was saved with another game for its gremlins.</source>
        <translation>このシナリオは、グレムリン用に別のゲームを選んで保存されました。</translation>
    </message>
    <message>
        <source>How fast lost HP come back, in times the game&apos;s own speed. In NetHack that is one every 20 turns.</source>
        <translation>失ったHPが戻る速さを、ゲーム本来の何倍かで表します。NetHack では20ターンに1です。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The squares from the camera. At 1 it is adjacent.</source>
        <translation>カメラからのマス数です。1なら隣接しています。</translation>
    </message>
</context>
<context>
    <name>GremlinPanel</name>
    <message>
        <source>New colony</source>
        <translation>新しい群れ</translation>
    </message>
    <message>
        <source>The colony</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>The same start, with fresh luck.</source>
        <translation>同じ条件で振り直します。</translation>
    </message>
    <message>
        <source>There is no map. In a turn each gremlin heals, may kill, then may divide; a clone first moves on the next turn. Prey never runs out or fights back, and clones inherit their parent&apos;s attitude.</source>
        <translation>マップはありません。各グレムリンは1ターンの間に回復し、場合により撃破し、その後に分裂することがあります。分身は次のターンから動きます。獲物は尽きず、反撃もしません。分身は親の態度を受け継ぎます。</translation>
    </message>
    <message>
        <source>The first gremlins</source>
        <translation>最初のグレムリン</translation>
    </message>
    <message>
        <source>Fountains, healing and prey</source>
        <translation>泉、回復、獲物</translation>
    </message>
    <message>
        <source>What is assumed</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>What happens to it</source>
        <translation>起きること</translation>
    </message>
    <message>
        <source>Whom the gremlin hits</source>
        <translation>グレムリンが攻撃する相手</translation>
    </message>
    <message>
        <source>The victim&apos;s powers</source>
        <translation>相手の能力</translation>
    </message>
    <message>
        <source>Another species</source>
        <translation>別の種族</translation>
    </message>
    <message>
        <source>There is no map: under conflict a gremlin attacks any other, and grows by each kill. The harvest takes no time and never fails, and the hero is never hurt. An altar is at hand, and after each harvest the hero offers every corpse that is at most 50 turns old.</source>
        <translation>マップはありません。争いの間、グレムリンは任意の1体を攻撃し、倒すたびに成長します。収穫は時間がかからず必ず成功し、主人公は傷つきません。祭壇がそばにあり、収穫のたびに50ターン以内の死体をすべて捧げます。</translation>
    </message>
    <message>
        <source>The farm</source>
        <translation>牧場</translation>
    </message>
    <message>
        <source>New farm</source>
        <translation>新しい牧場</translation>
    </message>
    <message>
        <source>Gremlins that kill each other under conflict gain HP, and so can divide again. Each round ends with some conflict, and then a harvest.</source>
        <translation>争いで仲間を倒したグレムリンはHPを得て、また分裂できます。各周期の終わりに争いを起こし、その後に収穫します。</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>争い</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>収穫</translation>
    </message>
</context>
<context>
    <name>GremlinText</name>
    <message>
        <source>hostile</source>
        <translation>敵対的</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>友好的</translation>
    </message>
    <message>
        <source>tame</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>fire resistance</source>
        <translation>火炎耐性</translation>
    </message>
    <message>
        <source>teleportitis</source>
        <translation>テレポート体質</translation>
    </message>
    <message>
        <source>poison resistance</source>
        <translation>毒耐性</translation>
    </message>
    <message>
        <source>telepathy</source>
        <translation>テレパシー</translation>
    </message>
    <message>
        <source>cold resistance</source>
        <translation>冷気耐性</translation>
    </message>
    <message>
        <source>invisibility</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>see invisible</source>
        <translation>透明視認</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>stealth</source>
        <translation>隠密</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>守り</translation>
    </message>
    <message>
        <source>aggravate monster</source>
        <translation>反感</translation>
    </message>
    <message>
        <source>sleep resistance</source>
        <translation>睡眠耐性</translation>
    </message>
    <message>
        <source>disintegration resistance</source>
        <translation>分解耐性</translation>
    </message>
    <message>
        <source>shock resistance</source>
        <translation>電撃耐性</translation>
    </message>
    <message>
        <source>Wand, scroll or spell of light</source>
        <translation>光の杖、巻物、呪文</translation>
    </message>
    <message>
        <source>Broken wand of light</source>
        <translation>折った光の杖</translation>
    </message>
    <message>
        <source>Camera flash</source>
        <translation>カメラのフラッシュ</translation>
    </message>
    <message>
        <source>A move within a pool</source>
        <translation>水場の中での移動</translation>
    </message>
    <message>
        <source>A move in a pool</source>
        <translation>水場での行動</translation>
    </message>
    <message>
        <source>A move on a fountain</source>
        <translation>泉の上での行動</translation>
    </message>
    <message>
        <source>Hit by thrown water</source>
        <translation>投げられた水が命中</translation>
    </message>
    <message>
        <source>Vapor of water</source>
        <translation>水の蒸気</translation>
    </message>
    <message>
        <source>A move in a puddle or sewage</source>
        <translation>水たまりや下水での行動</translation>
    </message>
    <message>
        <source>A move in Lethe water</source>
        <translation>レーテーの水での行動</translation>
    </message>
    <message>
        <source>Hit by thrown amnesia</source>
        <translation>投げられた記憶喪失の薬が命中</translation>
    </message>
    <message>
        <source>Vapor of amnesia</source>
        <translation>記憶喪失の薬の蒸気</translation>
    </message>
    <message>
        <source>Entering a pool</source>
        <translation>水場に入る</translation>
    </message>
    <message>
        <source>Sitting in a pool or on a fountain</source>
        <translation>水場や泉に座る</translation>
    </message>
    <message>
        <source>Chatting with it</source>
        <translation>話しかける</translation>
    </message>
    <message>
        <source>Eating its corpse</source>
        <translation>死体を食べる</translation>
    </message>
    <message>
        <source>turns it to dust</source>
        <translation>塵にする</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>ダメージなし</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1 damage, at most %2</source>
        <translation>%1 ダメージ、最大 %2</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 ダメージ</translation>
    </message>
    <message>
        <source>With 1 HP it cannot divide.</source>
        <translation>HP が 1 では分裂できません。</translation>
    </message>
    <message>
        <source>Its species is extinct, so it cannot divide.</source>
        <translation>種族が絶滅しているため、分裂できません。</translation>
    </message>
    <message>
        <source>d%1 damage</source>
        <translation>d%1 ダメージ</translation>
    </message>
    <message>
        <source>%1 damage, then d%2</source>
        <translation>%1 ダメージ、続いて d%2</translation>
    </message>
    <message>
        <source>One blow with Sunsword</source>
        <translation>Sunsword の一撃</translation>
    </message>
    <message>
        <source>A rust trap&apos;s gush of water</source>
        <translation>錆の罠の水しぶき</translation>
    </message>
    <message>
        <source>Dividing at will on a fountain</source>
        <translation>泉で自分から分裂する</translation>
    </message>
    <message>
        <source>Dividing at will in a pool</source>
        <translation>水場で自分から分裂する</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 HP</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%2 中 %1 HP</translation>
    </message>
    <message>
        <source>This species does not divide in water.</source>
        <translation>この種族は水で分裂しません。</translation>
    </message>
    <message>
        <source>acid resistance</source>
        <translation>酸耐性</translation>
    </message>
    <message>
        <source>A move in a muddy swamp</source>
        <translation>泥沼での行動</translation>
    </message>
    <message>
        <source>Hit by thrown starlight</source>
        <translation>投げた星明かりが命中</translation>
    </message>
    <message>
        <source>A move in lava or on a forge</source>
        <translation>溶岩や鍛冶場での行動</translation>
    </message>
    <message>
        <source>This species divides in lava or on a forge, and never in water. For its colony, read lava for water.</source>
        <translation>この種族は溶岩や鍛冶場で分裂し、水では分裂しません。群れでは水を溶岩と読み替えてください。</translation>
    </message>
    <message>
        <source>the flash reaches %1 to %2 squares, and rolls a die with two sides for each square left beyond it, but no more sides than it has HP</source>
        <translation>閃光は%1～%2マス届き、残りの1マスにつき2面のダイスを振ります。ただし面の数はHPまでです</translation>
    </message>
    <message>
        <source>This variant has no gremlin, so this one is from the game that it is based on.</source>
        <translation>このバリアントにはグレムリンがいないため、元のゲームのものを使っています。</translation>
    </message>
</context>
<context>
    <name>GrowthExhibits</name>
    <message>
        <source>Pin or unpin a species</source>
        <translation>種族を固定または解除</translation>
    </message>
    <message>
        <source>Pin a Species…</source>
        <translation>種族を固定…</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>%1 の固定を解除</translation>
    </message>
    <message>
        <source>What the caps are compared with</source>
        <translation>上限を比べる対象</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>各ゲーム</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Growth map</source>
        <translation>成長マップ</translation>
    </message>
    <message>
        <source>All families as cards</source>
        <translation>すべての系統のカード</translation>
    </message>
    <message>
        <source>This family as cards</source>
        <translation>この系統のカード</translation>
    </message>
    <message>
        <source>HP needed for each level</source>
        <translation>各レベルに必要な HP</translation>
    </message>
    <message>
        <source>Level caps</source>
        <translation>レベル上限</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>数直線</translation>
    </message>
    <message>
        <source>Rolls, face by face</source>
        <translation>目ごとの回数</translation>
    </message>
    <message>
        <source>What it may be now</source>
        <translation>いまのありうる状態</translation>
    </message>
</context>
<context>
    <name>GrowthPairs</name>
    <message>
        <source>The table of growth pairs is never closed.</source>
        <translation>成長ペアの表が閉じられていません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair such as { PM_KITTEN, PM_HOUSECAT }.</source>
        <translation>「%1」は { PM_KITTEN, PM_HOUSECAT } のようなペアではありません。</translation>
    </message>
    <message>
        <source>The monster table has no %1, so this pair is left out.</source>
        <translation>モンスターの表に %1 がないため、このペアは取り込まれません。</translation>
    </message>
    <message>
        <source>This pair comes after NON_PM, which ends the table.</source>
        <translation>このペアは、表の終わりを示す NON_PM の後にあります。</translation>
    </message>
</context>
<context>
    <name>HelpWindows</name>
    <message>
        <source>About Grownups</source>
        <translation>Grownups について</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>The next or the previous control</source>
        <translation>次または前のコントロール</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move between cards, or gremlins</source>
        <translation>カードやグレムリンの間を移動</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Zoom in, out, to actual size, to fit</source>
        <translation>拡大、縮小、実寸、全体表示</translation>
    </message>
    <message>
        <source>Enter, Backspace</source>
        <translation>Enter、Backspace</translation>
    </message>
    <message>
        <source>Open a branch of the tree, and go back</source>
        <translation>ツリーの枝を開く、戻る</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>Page Down, Right, Space</source>
        <translation>Page Down、→、Space</translation>
    </message>
    <message>
        <source>Page Up, Left</source>
        <translation>Page Up、←</translation>
    </message>
    <message>
        <source>The previous slide</source>
        <translation>前のスライド</translation>
    </message>
    <message>
        <source>Enter a real die&apos;s result</source>
        <translation>本物のダイスの出目を入力</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>画面を隠す</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Read as Tables</source>
        <translation>表として読む</translation>
    </message>
    <message>
        <source>The page is not worked out yet.</source>
        <translation>このページはまだ計算が終わっていません。</translation>
    </message>
    <message>
        <source>This view has no picture.</source>
        <translation>この表示には図がありません。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下</translation>
    </message>
    <message>
        <source>Choose a family</source>
        <translation>系統を選ぶ</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Choose a form</source>
        <translation>形態を選ぶ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Show a monster of that form</source>
        <translation>その形態のモンスターを表示</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Shift+左、Shift+右</translation>
    </message>
    <message>
        <source>Change its base level</source>
        <translation>その基本レベルを変える</translation>
    </message>
    <message>
        <source>Ctrl+Left, Ctrl+Right</source>
        <translation>Ctrl+左、Ctrl+右</translation>
    </message>
    <message>
        <source>Move your monster along its line</source>
        <translation>モンスターを線に沿って動かす</translation>
    </message>
    <message>
        <source>Cards and tree</source>
        <translation>カードと系図</translation>
    </message>
    <message>
        <source>Pan the cards</source>
        <translation>カードの表示を動かす</translation>
    </message>
    <message>
        <source>Your slides</source>
        <translation>自分のスライド</translation>
    </message>
    <message>
        <source>Ctrl+Up, Ctrl+Down</source>
        <translation>Ctrl+上、Ctrl+下</translation>
    </message>
    <message>
        <source>Move the slide</source>
        <translation>スライドを移動</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>スライドを削除</translation>
    </message>
    <message>
        <source>The next roll, the answer, or the next slide</source>
        <translation>次の1振り、答え、または次のスライド</translation>
    </message>
    <message>
        <source>Roll, run or step once</source>
        <translation>1回振る、試行する、または進める</translation>
    </message>
    <message>
        <source>Reset the slide, with new luck</source>
        <translation>スライドをリセットし、乱数を変える</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>文字を拡大・縮小</translation>
    </message>
    <message>
        <source>With two screens: swap them</source>
        <translation>2画面のとき: 画面を入れ替える</translation>
    </message>
    <message>
        <source>With one screen: show your notes to everyone</source>
        <translation>1画面のとき: メモを全員に見せる</translation>
    </message>
    <message>
        <source>This page has no chart or table.</source>
        <translation>このページにはグラフも表もありません。</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>スライドを複製</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;How NetHack&apos;s monsters grow up.&lt;/p&gt;&lt;p&gt;The games are the work of the NetHack DevTeam and of the authors of its variants. This is not an official NetHack product.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;NetHack のモンスターが成長する仕組み。&lt;/p&gt;&lt;p&gt;各ゲームは NetHack DevTeam と、各バリアントの作者の作品です。本ソフトは NetHack の公式製品ではありません。&lt;/p&gt;&lt;p&gt;GNU GPL バージョン 3 以降に基づく自由ソフトウェアです。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>A new species needs a base_level, so this one is left out.</source>
        <translation>新しい種族には base_level が必要なため、この種族は取り込まれません。</translation>
    </message>
    <message>
        <source>base_level: %1 The species is left out.</source>
        <translation>base_level：%1 この種族は取り込まれません。</translation>
    </message>
    <message>
        <source>The row needs a name, of at most 200 characters.</source>
        <translation>この行には200文字以内の名前が必要です。</translation>
    </message>
    <message>
        <source>Line %1 has this name already.</source>
        <translation>この名前はすでに%1行目にあります。</translation>
    </message>
    <message>
        <source>%1: a game holds at most %2 added species.</source>
        <translation>%1：一つのゲームに追加できる種族は %2 までです。</translation>
    </message>
    <message>
        <source>fixed_hp: only a golem has one, so it is left out.</source>
        <translation>fixed_hp: ゴーレム専用のため、除外します。</translation>
    </message>
    <message>
        <source>%1: new words, which are kept but which no rule reads: %2.</source>
        <translation>%1: 新しい語です。保持しますが、どのルールも参照しません: %2。</translation>
    </message>
    <message>
        <source>%1: unknown, and left out: %2.</source>
        <translation>%1: 不明なため除外します: %2。</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（%2 行目）</translation>
    </message>
    <message>
        <source>Unknown, and read as &quot;exotic&quot;: %1.</source>
        <translation>不明なため「exotic」として読みます：%1。</translation>
    </message>
    <message>
        <source>No rule reads these, so they are left out: %1.</source>
        <translation>どのルールも参照しないため、取り込まれません：%1。</translation>
    </message>
    <message>
        <source>In %1 this is the species %2, and so is line %3. Is the table for another game?</source>
        <translation>%1 ではこれは種族 %2 で、%3 行目も同じです。別のゲーム用の表ではありませんか？</translation>
    </message>
</context>
<context>
    <name>KeepersPlot</name>
    <message>
        <source>The chance of a form to keep</source>
        <translation>残したい形態になる確率</translation>
    </message>
    <message>
        <source>Tries or clones</source>
        <translation>試行数・分身数</translation>
    </message>
    <message>
        <source>Tick the forms that you would keep.</source>
        <translation>残したい形態にチェックを付けてください。</translation>
    </message>
    <message>
        <source>one monster, tried again and again</source>
        <translation>1体で何度も試す</translation>
    </message>
    <message>
        <source>so many clones, once each</source>
        <translation>その数の分身で1回ずつ</translation>
    </message>
    <message>
        <source>the one monster dies</source>
        <translation>その1体が死ぬ</translation>
    </message>
    <message>
        <source>One monster</source>
        <translation>1体</translation>
    </message>
    <message>
        <source>It dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Among the clones</source>
        <translation>分身のいずれか</translation>
    </message>
</context>
<context>
    <name>KillsPlots</name>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n回撃破</numerusform>
        </translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Exactly: %1
At most: %2
At least: %3</source>
        <translation>ちょうど: %1
以下: %2
以上: %3</translation>
    </message>
    <message>
        <source>Kills in all</source>
        <translation>総撃破数</translation>
    </message>
    <message>
        <source>No plan ever finishes.</source>
        <translation>どのプランも完了しません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Share of runs</source>
        <translation>試行の割合</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>厳密値</translation>
    </message>
    <message>
        <source>Kills that it has left</source>
        <translation>残された撃破数</translation>
    </message>
    <message>
        <source>Kills needed to become %1</source>
        <translation>%1になるまでの撃破数</translation>
    </message>
    <message>
        <source>Kills needed to reach %1</source>
        <translation>%1までの撃破数</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>ちょうど</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>以下</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>chance that it takes exactly this many</source>
        <translation>ちょうどこの回数かかる確率</translation>
    </message>
    <message>
        <source>chance that it takes this many or fewer</source>
        <translation>この回数以下で済む確率</translation>
    </message>
    <message>
        <source>chance that it takes this many or more</source>
        <translation>この回数以上かかる確率</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Simulated runs and the exact chances</source>
        <translation>シミュレーションと厳密な確率</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>厳密な確率</translation>
    </message>
    <message>
        <source>Simulated: %1
Exact: %2</source>
        <translation>シミュレーション: %1
厳密値: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message numerus="yes">
        <source>Simulated runs: %Ln</source>
        <translation>
            <numerusform>シミュレーションの試行: %Ln回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows how NetHack&apos;s monsters grow up.</source>
        <translation>NetHack のモンスターが成長する仕組みを表示します。</translation>
    </message>
    <message>
        <source>The game: %1.</source>
        <translation>ゲーム: %1。</translation>
    </message>
    <message>
        <source>The species to show.</source>
        <translation>表示する種族。</translation>
    </message>
    <message>
        <source>The monster of a stethoscope&apos;s line.</source>
        <translation>聴診器のメッセージが示すモンスター。</translation>
    </message>
    <message>
        <source>The page to show: %1.</source>
        <translation>表示するページ: %1。</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>テーマ: %1。</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>言語: %1。</translation>
    </message>
    <message>
        <source>Present the file&apos;s slides, or the view, on the whole screen.</source>
        <translation>ファイルのスライドまたは現在の表示を全画面で映します。</translation>
    </message>
    <message>
        <source>Write the page as PNG, SVG or PDF, and exit. Needs no display.</source>
        <translation>ページを PNG、SVG、PDF のいずれかで書き出して終了します。ディスプレイは不要です。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translation>予期しない引数 &quot;%1&quot; です。--help を参照してください。</translation>
    </message>
    <message>
        <source>Import species</source>
        <translation>種族のインポート</translation>
    </message>
    <message>
        <source>--status: the line does not say what &quot;%1&quot; is. Add --monster.</source>
        <translation>--status: この行からは &quot;%1&quot; の種族が分かりません。--monster を追加してください。</translation>
    </message>
    <message>
        <source>There is no display. --export and grownups-cli need none.</source>
        <translation>ディスプレイがありません。--export と grownups-cli はディスプレイなしで使えます。</translation>
    </message>
    <message>
        <source>still working out the page (%1%). Ctrl+C stops it.</source>
        <translation>ページを計算中です（%1%）。Ctrl+C で中止します。</translation>
    </message>
    <message>
        <source>A scenario or variant to open.</source>
        <translation>開くシナリオまたはバリアント。</translation>
    </message>
    <message>
        <source>A saved variant, in place of --game.</source>
        <translation>--game の代わりに使う、保存したバリアント。</translation>
    </message>
    <message>
        <source>Open a built-in lesson. &quot;list&quot; prints their keys.</source>
        <translation>内蔵のレッスンを開きます。&quot;list&quot; でキーの一覧を表示します。</translation>
    </message>
    <message>
        <source>With --export: page, chart1, chart2, or an exhibit such as map, graph, family or tree. For a lesson, as PDF: slides, handout, answers or worksheets.</source>
        <translation>--export と併用: page、chart1、chart2、または map、graph、family、tree などの図。レッスンの PDF では slides、handout、answers、worksheets。</translation>
    </message>
    <message>
        <source>With --part worksheets: how many, 1 to 200. Default: 30.</source>
        <translation>--part worksheets と併用: 部数（1～200）。既定は 30。</translation>
    </message>
    <message>
        <source>For a lesson&apos;s PDF: a4 (the default) or letter.</source>
        <translation>レッスンの PDF の用紙: a4（既定）または letter。</translation>
    </message>
    <message>
        <source>Give a file or --lesson, not both.</source>
        <translation>ファイルと --lesson は、どちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>--copies and --paper are for the --export of a lesson&apos;s papers.</source>
        <translation>--copies と --paper は、レッスンの資料を --export するときに使います。</translation>
    </message>
    <message>
        <source>--export: a lesson&apos;s papers need a name that ends in .pdf.</source>
        <translation>--export: レッスンの資料には .pdf で終わる名前が必要です。</translation>
    </message>
    <message>
        <source>--copies is for --part worksheets.</source>
        <translation>--copies は --part worksheets と併用します。</translation>
    </message>
</context>
<context>
    <name>LessonEdits</name>
    <message>
        <source>Add slide</source>
        <translation>スライドを追加</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>スライドを複製</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>スライドを削除</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>スライドを移動</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>スライドを編集</translation>
    </message>
    <message>
        <source>Edit lesson</source>
        <translation>レッスンを編集</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One kill is a die roll</source>
        <extracomment>01-one-kill, title</extracomment>
        <translation>1 回の撃破はダイス 1 振り</translation>
    </message>
    <message>
        <source>From little dog to large dog</source>
        <translation>little dog から large dog へ</translation>
    </message>
    <message>
        <source>How long will it take?</source>
        <translation>どれくらいかかる？</translation>
    </message>
    <message>
        <source>Growth as a Markov chain</source>
        <translation>マルコフ連鎖として見る成長</translation>
    </message>
    <message>
        <source>Gremlins: branching, and why it stops</source>
        <translation>グレムリン: 分岐と、それが止まる理由</translation>
    </message>
    <message>
        <source>A staircase</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Best luck, worst luck</source>
        <translation>最高の運、最悪の運</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試してみよう</translation>
    </message>
    <message>
        <source>The law of large numbers</source>
        <translation>大数の法則</translation>
    </message>
    <message>
        <source>States and arrows</source>
        <translation>状態と矢印</translation>
    </message>
    <message>
        <source>No memory</source>
        <translation>過去は関係ない</translation>
    </message>
    <message>
        <source>This is the Markov property. The dice owe the unlucky dog nothing.</source>
        <translation>これがマルコフ性です。ダイスは不運だった犬に埋め合わせをしてくれません。</translation>
    </message>
    <message>
        <source>An absorbing state</source>
        <translation>吸収状態</translation>
    </message>
    <message>
        <source>Just add water</source>
        <translation>水を加えるだけ</translation>
    </message>
    <message>
        <source>An S-shaped curve</source>
        <translation>S 字曲線</translation>
    </message>
    <message>
        <source>Feed them</source>
        <translation>餌を与える</translation>
    </message>
    <message>
        <source>Find a chance by counting the sides of a die, and test it by rolling.</source>
        <translation>ダイスの面を数えて確率を求め、振って確かめます。</translation>
    </message>
    <message>
        <source>Our aim: to find a chance by counting the sides of a die, and to test it by rolling.</source>
        <translation>めあて：ダイスの面を数えて確率を求め、振って確かめよう。</translation>
    </message>
    <message>
        <source>No one needs to know the game. If you can, give each pair of pupils an ordinary die.</source>
        <translation>ゲームを知らなくてもかまいません。できれば2人に1個、普通のダイス（さいころ）を配ります。</translation>
    </message>
    <message>
        <source>The rules of the game</source>
        <translation>ゲームのルール</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog fights monsters. Its hit points (HP) say how tough it is, and its level says how far it has grown.
- Each monster that it beats is a kill. A kill rolls one fair die, and the roll is added to its HP.
- When its HP pass a certain number, the threshold, it gains one level. It stops 1 HP past the threshold, and the rest of the roll is lost.</source>
        <translation>- ゲームNetHackでは、飼い犬がモンスターと戦います。ヒットポイント（HP）は体力を、レベルは成長の度合いを表します。
- モンスターを倒す（撃破する）たびに公平なダイス（さいころ）を1個振り、出た目をHPにたします。
- HPが決まった数（しきい値）を超えると、レベルが1上がります。HPはしきい値の1つ先で止まり、残りはむだになります。</translation>
    </message>
    <message>
        <source>In the game a stronger opponent means a die with more sides. Here a slider sets the sides.</source>
        <translation>ゲームでは、相手が強いほどダイスの面が増えます。ここではスライダーで面の数を決めます。</translation>
    </message>
    <message>
        <source>Each side of the die is a hop</source>
        <translation>ダイスの目の数だけジャンプ</translation>
    </message>
    <message>
        <source>Roll three times. Or let a pupil throw a real die, and press its number. A cross marks HP that a high roll would lose at the wall.</source>
        <translation>3回振ります。生徒に本物のダイスを振らせ、その数字のキーを押してもかまいません。×印は、大きい目が出たとき壁で失われるHPです。</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP and has to pass {threshold_hp}. The die has {sides} sides.</source>
        <translation>犬のHPは{max_hp}で、{threshold_hp}を超える必要があります。ダイスは{sides}面です。</translation>
    </message>
    <message>
        <source>{good_sides} of the {sides} sides {good_sides: takes|take} it past {threshold_hp}, so the chance is {level_chance}.</source>
        <translation>{sides}面のうち{good_sides}面で{threshold_hp}を超えるので、確率は{level_chance}です。</translation>
    </message>
    <message>
        <source>Collect guesses, then try it: each try starts from the same HP. Reaching the threshold is not enough. It has to be passed.</source>
        <translation>予想を集めてから試します。毎回同じHPから始まります。しきい値に届くだけでは足りず、超える必要があります。</translation>
    </message>
    <message>
        <source>Are our own dice fair?</source>
        <translation>みんなのダイスは公平？</translation>
    </message>
    <message>
        <source>On a fair die with {sides} sides, each side is equally likely.
{if tries = 0}Roll your dice, and we will count what they show.{else}In {tries} {tries: roll|rolls} we expect each side {tries / sides} {tries / sides: time|times} on average.{end}</source>
        <translation>公平な{sides}面のダイスでは、どの目も同じ確率で出ます。
{if tries = 0}ダイスを振って、出た目を数えましょう。{else}{tries}回振ると、どの目も平均{tries / sides}回出るはずです。{end}</translation>
    </message>
    <message>
        <source>Choose “Real dice”, and type the rolls or count hands. Uneven columns are usual with few rolls. Press ×10 many times to watch the shares even out.</source>
        <translation>「本物のダイス」を選び、出目を入力するか挙手を数えます。回数が少ないと、棒の高さはふぞろいなのが普通です。×10を何度も押して、割合がそろう様子を見せます。</translation>
    </message>
    <message>
        <source>Sixty dogs</source>
        <translation>60匹の犬</translation>
    </message>
    <message>
        <source>60 dogs have {max_hp} HP and have to pass {threshold_hp}. Each rolls a die with {sides} sides. How many do you expect to gain a level?</source>
        <translation>HPが{max_hp}の犬60匹が、{sides}面のダイスを1回ずつ振ります。{threshold_hp}を超えてレベルが上がるのは何匹くらい？</translation>
    </message>
    <message>
        <source>{level_chance} of 60, which is {60 * level_chance}.{if tries &gt; 0} In {tries} {tries: try|tries}, {good_tries} did.{end}</source>
        <translation>60匹の{level_chance}で、{60 * level_chance}匹です。{if tries &gt; 0}{tries}回試すと、{good_tries}回上がりました。{end}</translation>
    </message>
    <message>
        <source>The black marks in the tally show what is expected. Reset and try again: the count changes, and the expected number does not.</source>
        <translation>集計の黒い印は期待される数です。リセットしてやり直すと、実際の数は変わりますが、期待される数は変わりません。</translation>
    </message>
    <message>
        <source>Can a big die make it certain?</source>
        <translation>面が多ければ確実になる？</translation>
    </message>
    <message>
        <source>Add sides, and note the fractions. Then give the dog 16 HP.</source>
        <translation>面を増やしながら分数を書き留めます。そのあと犬のHPを16にします。</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>わかったこと</translation>
    </message>
    <message>
        <source>- A chance is the number of good sides, divided by the number of all sides.
- The chance times the number of tries is the count that we expect.
- A real count is seldom exactly that. With many tries, its share comes close to the chance.
- Something is certain only if every side is good.</source>
        <translation>- 確率は、当たりの面の数を全部の面の数で割ったものです。
- 確率に試す回数をかけると、期待される回数になります。
- 実際にぴったりそうなることはまれです。何度も試すと、割合は確率に近づきます。
- 確実といえるのは、すべての面が当たりのときだけです。</translation>
    </message>
    <message>
        <source>The numbered worksheets ask the same three questions, with other figures for each pupil.</source>
        <translation>番号付きワークシートには、同じ3つの問いが生徒ごとに違う数値で出ます。</translation>
    </message>
    <message>
        <source>Read a rule as a staircase, and work out where the stairs end.</source>
        <translation>ルールを階段として読み、階段がどこで終わるかを求めます。</translation>
    </message>
    <message>
        <source>Our aim: to read a rule as a staircase, and to work out where the stairs end.</source>
        <translation>めあて：ルールを階段として読み、階段がどこで終わるかを求めよう。</translation>
    </message>
    <message>
        <source>The class needs to multiply whole numbers, and to round down.</source>
        <translation>整数のかけ算と切り捨てを使います。</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog fights monsters. Its hit points (HP) say how tough it is, and its level says how far it has grown.
- Each monster that it beats is a kill. A kill rolls one fair die, and the roll is added to its HP.
- When its HP pass a certain number, the threshold, it gains one level. It stops 1 HP past the threshold, and the rest of the roll is lost.
- The threshold is {hp_per_level} times its level.</source>
        <translation>- ゲームNetHackでは、飼い犬がモンスターと戦います。ヒットポイント（HP）は体力を、レベルは成長の度合いを表します。
- モンスターを倒す（撃破する）たびに公平なダイス（さいころ）を1個振り、出た目をHPにたします。
- HPが決まった数（しきい値）を超えると、レベルが1上がります。HPはしきい値の1つ先で止まり、残りはむだになります。
- しきい値はレベルの{hp_per_level}倍です。</translation>
    </message>
    <message>
        <source>Ask for the thresholds of levels 2, 3 and 4 before you go on.</source>
        <translation>先へ進む前に、レベル2、3、4のしきい値をたずねます。</translation>
    </message>
    <message>
        <source>Each stair is the threshold of one level. On the way up, the little dog becomes a dog, and then a large dog.
Now: {species}, level {level}, {max_hp} HP.</source>
        <translation>1段が1つのレベルのしきい値です。子犬「little dog」は犬「dog」に、さらに大型犬「large dog」になります。
今は{species}、レベル{level}、HP {max_hp}です。</translation>
    </message>
    <message>
        <source>The orange path is our dog. It moves up with each roll, and one level to the right when it passes a stair.</source>
        <translation>オレンジの線がこの犬です。振るたびに上へ進み、段を超えると1レベル右へ進みます。</translation>
    </message>
    <message>
        <source>The next stair</source>
        <translation>次の段</translation>
    </message>
    <message>
        <source>A dog is at level {level}. What is its threshold? With how many HP will it start the next level?</source>
        <translation>レベル{level}の犬のしきい値はいくつ？ 次のレベルはHPいくつから始まる？</translation>
    </message>
    <message>
        <source>{hp_per_level} × {level} = {threshold_hp}. It stops 1 past that, at {threshold_hp + 1} HP.</source>
        <translation>{hp_per_level} × {level} = {threshold_hp}。その1つ先、HP {threshold_hp + 1}で止まります。</translation>
    </message>
    <message>
        <source>Every stair is the same amount higher than the last, so their corners lie on a straight line.</source>
        <translation>どの段も前の段より同じだけ高いので、角は一直線に並びます。</translation>
    </message>
    <message>
        <source>Can one lucky kill give two levels?</source>
        <translation>運がよければ一度に2レベル上がる？</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP at level {level}. It rolls the highest side, {sides}. Where does it stop, and how many HP are lost?</source>
        <translation>レベル{level}、HP {max_hp}の犬が、最大の目{sides}を出しました。どこで止まり、HPはいくつむだになる？</translation>
    </message>
    <message>
        <source>{max_hp} + {sides} = {max_hp + sides}, but it stops at {threshold_hp + 1}, and {max_hp + sides - threshold_hp - 1} are lost. So a kill never gives two levels.</source>
        <translation>{max_hp} + {sides} = {max_hp + sides}ですが、{threshold_hp + 1}で止まり、{max_hp + sides - threshold_hp - 1}がむだになります。一度に2レベルは上がりません。</translation>
    </message>
    <message>
        <source>The crosses on the line are the HP that are lost.</source>
        <translation>数直線の×印が、むだになるHPです。</translation>
    </message>
    <message>
        <source>One more rule: the stairs end</source>
        <translation>もう1つのルール：階段には終わりがある</translation>
    </message>
    <message>
        <source>- Every kind of monster has a base level. That is a number in the game&apos;s list of monsters.
- Kills raise its level to one and a half times the base level at most, rounded down. That highest level is its cap.
- A large dog has base level {base_level}, so its cap is {cap_level}.</source>
        <translation>- モンスターには種類ごとに基本レベルがあります。ゲームのモンスター一覧にある数です。
- 撃破で上がるレベルは、基本レベルの1.5倍（切り捨て）までです。これを上限といいます。
- 大型犬の基本レベルは{base_level}なので、上限は{cap_level}です。</translation>
    </message>
    <message>
        <source>The game treats very small and very large base levels in other ways. This lesson keeps clear of them.</source>
        <translation>基本レベルがとても小さい場合と大きい場合は、ゲームでの扱いが異なります。このレッスンでは取り上げません。</translation>
    </message>
    <message>
        <source>Where would the stairs end?</source>
        <translation>階段はどこで終わる？</translation>
    </message>
    <message>
        <source>Suppose that a large dog had base level {base_level}. What would its cap be?</source>
        <translation>大型犬「large dog」の基本レベルが{base_level}だったら、上限はいくつ？</translation>
    </message>
    <message>
        <source>{base_level} × 1½ = {base_level * 1.5}{if base_level * 1.5 = cap_level}, which needs no rounding{else}, rounded down to {cap_level}{end}.</source>
        <translation>{base_level} × 1.5 = {base_level * 1.5}{if base_level * 1.5 = cap_level}で、切り捨ては不要です{else}で、切り捨てて{cap_level}です{end}。</translation>
    </message>
    <message>
        <source>- A threshold is a fixed number times the level, so all stairs are equally high.
- A roll is cut off at the threshold, so a kill climbs one stair at most.
- The stairs end at one and a half times the base level, rounded down.</source>
        <translation>- しきい値は「決まった数×レベル」なので、どの段も同じ高さです。
- 出た目はしきい値で打ち切られるので、1回の撃破で上がるのは1段までです。
- 階段は基本レベルの1.5倍（切り捨て）で終わります。</translation>
    </message>
    <message>
        <source>Ask which base levels give a cap of 15, and whether any gives a cap of 14.</source>
        <translation>上限が15になる基本レベルはどれか、14になるものはあるかをたずねます。</translation>
    </message>
    <message>
        <source>Meet a distribution, its average, and the law of large numbers.</source>
        <translation>分布とその平均、大数の法則を学びます。</translation>
    </message>
    <message>
        <source>Our aim: to say how long something takes, when chance decides it.</source>
        <translation>めあて：偶然で決まることに、どれくらいかかるかを言い表そう。</translation>
    </message>
    <message>
        <source>The class needs percentages and averages.</source>
        <translation>百分率と平均を使います。</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog has hit points (HP) and a level. Each monster that it beats is a kill.
- A kill rolls one fair die, and the roll is added to its HP.
- It starts at level 2. When its HP pass 16, it stops at 17 and has level 3. The rest of that roll is lost.
- When its HP pass 24, it has level 4. Then the little dog has grown up into a dog.</source>
        <translation>- ゲームNetHackの飼い犬には、ヒットポイント（HP）とレベルがあります。モンスターを倒すことを撃破といいます。
- 撃破のたびに公平なダイス（さいころ）を1個振り、出た目をHPにたします。
- 最初はレベル2です。HPが16を超えると17で止まり、レベル3になります。残りはむだになります。
- HPが24を超えるとレベル4です。子犬「little dog」は犬「dog」に成長します。</translation>
    </message>
    <message>
        <source>Write 16, 17 and 24 on the board. The questions use them.</source>
        <translation>16、17、24を板書します。問いで使います。</translation>
    </message>
    <message>
        <source>The little dog has {max_hp} HP, and the die has {sides} sides. How few kills could make it grow up? How many might it need?</source>
        <translation>子犬のHPは{max_hp}、ダイスは{sides}面です。成長するまでの撃破は、最少で何回？ 最多で何回？</translation>
    </message>
    <message>
        <source>At least {fewest}, with the highest rolls. At most {most}, with nothing but ones.</source>
        <translation>最大の目が続けば最少の{fewest}回、1ばかりなら最多の{most}回です。</translation>
    </message>
    <message>
        <source>Count in two parts: up to 17, and from there past 24. The chart then shows how likely each number in between is.</source>
        <translation>17までと、そこから24を超えるまでに分けて数えます。そのあとグラフで、間の各回数の確率を示します。</translation>
    </message>
    <message>
        <source>Check the first runs by hand: their dice are listed under the chart. Ask how many runs it takes until the columns fit the line.</source>
        <translation>最初の数回は手で確かめます。出目はグラフの下にあります。何回試行すれば棒が線に合うかをたずねます。</translation>
    </message>
    <message>
        <source>One run cannot be foretold, but the average of many settles on {mean} kills.{if runs &gt; 0} After {runs} {runs: run|runs} it is {mean_of_runs}.{end}</source>
        <translation>1回の試行は予測できませんが、たくさんの平均は撃破{mean}回に落ち着きます。{if runs &gt; 0}{runs}回の試行では{mean_of_runs}です。{end}</translation>
    </message>
    <message>
        <source>Each mark on the axis is ten times the last. A hundred times the runs make the band a tenth as wide.</source>
        <translation>軸の目盛りは1つごとに10倍です。試行を100倍にすると、帯の幅は10分の1になります。</translation>
    </message>
    <message>
        <source>The average is no promise</source>
        <translation>平均どおりとは限らない</translation>
    </message>
    <message>
        <source>With {sides} sides the average is {mean} kills. Read from the chart: how likely is it that {kills} kills are not enough?</source>
        <translation>{sides}面では平均{mean}回の撃破が必要です。{kills}回で足りない確率を、グラフから読み取りましょう。</translation>
    </message>
    <message>
        <source>They are enough with chance {chance_by_then}. So it takes more with chance {chance_of_more}.</source>
        <translation>足りる確率は{chance_by_then}です。だから、もっとかかる確率は{chance_of_more}です。</translation>
    </message>
    <message>
        <source>Each column adds up all the chances so far. Ask for the smallest number of kills that is enough 9 times in 10.</source>
        <translation>各棒は、そこまでの確率の合計です。10回中9回は足りる最小の撃破数をたずねます。</translation>
    </message>
    <message>
        <source>Twice the sides, half the wait?</source>
        <translation>面が2倍なら、回数は半分？</translation>
    </message>
    <message>
        <source>With {sides} sides the average is {mean} kills. Do {2 * sides} sides halve that? Work out the average roll of each die.</source>
        <translation>{sides}面では平均{mean}回の撃破が必要です。{2 * sides}面なら半分になる？ それぞれの目の平均を求めましょう。</translation>
    </message>
    <message>
        <source>No, they need {mean_with_double_die}. The average roll goes from {sides / 2 + 0.5} to {sides + 0.5}, which is less than double. High rolls are also cut off more often.</source>
        <translation>いいえ、{mean_with_double_die}回です。目の平均は{sides / 2 + 0.5}から{sides + 0.5}になり、2倍に届きません。大きい目が打ち切られることも増えます。</translation>
    </message>
    <message>
        <source>- When chance decides, the answer is a chance for each number: a distribution.
- One run tells us little. The average of many runs settles on the exact average.
- The average is no promise: a single run can take longer.</source>
        <translation>- 偶然で決まるとき、答えは回数ごとの確率になります。これが分布です。
- 1回の試行ではよくわかりません。たくさんの試行の平均は、厳密な平均に落ち着きます。
- 平均どおりとは限りません。もっと長くかかることもあります。</translation>
    </message>
    <message>
        <source>Ask where else people quote an average wait, and what they leave out.</source>
        <translation>ほかにどこで平均待ち時間が使われるか、そこで何が省かれているかをたずねます。</translation>
    </message>
    <message>
        <source>Walk a chain with a die, fill in its matrix, and follow its paths.</source>
        <translation>ダイスで連鎖を進み、行列をうめ、経路をたどります。</translation>
    </message>
    <message>
        <source>Our aim: to describe a game of chance by its states, and by the chances of moving between them.</source>
        <translation>めあて：偶然のゲームを、状態と、その間を移る確率で表そう。</translation>
    </message>
    <message>
        <source>The class needs to add and multiply fractions.</source>
        <translation>分数のたし算とかけ算を使います。</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog has hit points (HP) and a level. Each monster that it beats is a kill.
- A kill rolls one fair die, and the roll is added to its HP.
- It starts at level 2. When its HP pass 16, it stops at 17 and has level 3. The rest of that roll is lost.
- A state is a level with a number of HP. Nothing else has any effect on the next roll.</source>
        <translation>- ゲームNetHackの飼い犬には、ヒットポイント（HP）とレベルがあります。モンスターを倒すことを撃破といいます。
- 撃破のたびに公平なダイス（さいころ）を1個振り、出た目をHPにたします。
- 最初はレベル2です。HPが16を超えると17で止まり、レベル3になります。残りはむだになります。
- レベルとHPの組を状態といいます。ほかのことは、次の1振りに影響しません。</translation>
    </message>
    <message>
        <source>Write 16 and 17 on the board. The questions use them.</source>
        <translation>16と17を板書します。問いで使います。</translation>
    </message>
    <message>
        <source>Walk on with the die until the dog has its level. Near the end, several sides share one arrow. Reset starts a new walk.</source>
        <translation>レベルが上がるまでダイスで進みます。終わり近くでは、複数の目が1本の矢印にまとまります。リセットで最初からやり直せます。</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>{moves}. The sum is 1, since some side always comes up.</source>
        <translation>{moves}。必ずどれかの目が出るので、合計は1です。</translation>
    </message>
    <message>
        <source>Sides that are cut off share the cell for 17 HP.</source>
        <translation>打ち切られる目は、HP 17のマスにまとまります。</translation>
    </message>
    <message>
        <source>Follow the paths</source>
        <translation>経路をたどろう</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP, and the die has {sides} sides. How likely is it to have level 3 after at most {kills} kills?</source>
        <translation>犬のHPは{max_hp}、ダイスは{sides}面です。撃破{kills}回以内にレベル3になる確率は？</translation>
    </message>
    <message>
        <source>Or list all the ways in which the dice can fall, and count the good ones.</source>
        <translation>目の出方をすべて書き出し、当たりを数えてもかまいません。</translation>
    </message>
    <message>
        <source>Two dogs have level {level} and {max_hp} HP. One got there by high rolls, the other by low ones. Which can expect level 3 sooner?</source>
        <translation>レベル{level}、HP {max_hp}の犬が2匹います。一方は大きい目、もう一方は小さい目でここまで来ました。先にレベル3になりそうなのは？</translation>
    </message>
    <message>
        <source>Neither. Only the state matters, so both need {mean} kills on average.</source>
        <translation>どちらも同じです。状態だけで決まるので、どちらも平均{mean}回かかります。</translation>
    </message>
    <message>
        <source>We stop at level 3, so that state leads only to itself. From {max_hp} HP, the dog is there after {kills} {kills: kill|kills} with chance {chance_by_then}. Every kill adds at least 1 HP, so after {most} it is certain.</source>
        <translation>レベル3で終わりなので、その状態からは動きません。HP {max_hp}から撃破{kills}回でそこにいる確率は{chance_by_then}です。HPは毎回1以上増えるので、{most}回で確実に着きます。</translation>
    </message>
    <message>
        <source>These chances stand in the last column of the matrix, multiplied by itself once for each further kill.</source>
        <translation>この確率は、行列を撃破の回数だけ累乗したときの最後の列に現れます。</translation>
    </message>
    <message>
        <source>- A Markov chain is a set of states, with a chance for each move between them.
- Each row of its matrix adds up to 1.
- Multiply along a path, and add up the paths.
- What comes next depends on the state alone, and not on the way there.</source>
        <translation>- マルコフ連鎖は、状態の集まりと、その間を移る確率でできています。
- 行列のどの行も、合計は1です。
- 経路に沿ってかけ、経路どうしをたします。
- 次に起こることは今の状態だけで決まり、そこまでの道すじには関係しません。</translation>
    </message>
    <message>
        <source>Ask for board games that are Markov chains, and for one that is not.</source>
        <translation>マルコフ連鎖になっているボードゲームと、そうでないものを挙げさせます。</translation>
    </message>
    <message>
        <source>See growth by a fixed factor, and the hidden quantity that ends it.</source>
        <translation>一定の倍率での増え方と、それを止める隠れた量を調べます。</translation>
    </message>
    <message>
        <source>Our aim: to see how fast a dividing population grows, and to find out what stops it.</source>
        <translation>めあて：分裂する生き物がどれほど速く増え、何がそれを止めるのかを調べよう。</translation>
    </message>
    <message>
        <source>The class needs fractions and powers.</source>
        <translation>分数と累乗を使います。</translation>
    </message>
    <message>
        <source>- In the game NetHack, a gremlin is a small monster. Its hit points (HP) say how tough it is.
- Time passes in turns. In each turn, each gremlin in a pool divides into two with chance {division_chance}.
- The two share its HP, as evenly as whole numbers allow.
- A gremlin with 1 HP cannot divide.</source>
        <translation>- ゲームNetHackのグレムリン「gremlin」は小さなモンスターです。ヒットポイント（HP）は体力を表します。
- 時間はターンで進みます。水場のグレムリンは毎ターン、確率{division_chance}で2体に分裂します。
- 2体は元のHPを、整数でできるだけ等しく分けます。
- HPが1だと分裂できません。</translation>
    </message>
    <message>
        <source>A gremlin that has just been born waits for the next turn.</source>
        <translation>生まれたばかりのグレムリンは、次のターンまで待ちます。</translation>
    </message>
    <message>
        <source>Before each turn, let the class guess how many will divide. Reset gives another colony.</source>
        <translation>各ターンの前に、何体が分裂するか予想させます。リセットすると別の群れになります。</translation>
    </message>
    <message>
        <source>How fast, on average?</source>
        <translation>平均でどれくらい速い？</translation>
    </message>
    <message>
        <source>One gremlin has {gremlin_hp} HP. Each becomes two with chance {division_chance}, or else stays one. How many do you expect after {turn} {turn: turn|turns}?</source>
        <translation>HP {gremlin_hp}のグレムリンが1体います。どれも確率{division_chance}で2体になり、それ以外は1体のままです。{turn}ターン後は何体くらい？</translation>
    </message>
    <message>
        <source>Each turn multiplies the average by 1 + {division_chance} = {growth_factor}. After {turn} {turn: turn|turns} that makes about {mean_gremlins}.</source>
        <translation>平均は毎ターン 1 + {division_chance} = {growth_factor}倍になります。{turn}ターン後は約{mean_gremlins}体です。</translation>
    </message>
    <message>
        <source>In these few turns no gremlin is down to 1 HP before its last chance to divide. The orange line is a single colony.</source>
        <translation>この数ターンでは、最後の分裂の機会より前にHPが1になるグレムリンはいません。オレンジの線は1つの群れです。</translation>
    </message>
    <message>
        <source>Does it ever stop?</source>
        <translation>いつかは止まる？</translation>
    </message>
    <message>
        <source>One gremlin has {gremlin_hp} HP. If we wait long enough, how many gremlins will there be?</source>
        <translation>HP {gremlin_hp}のグレムリンが1体います。十分長く待つと、何体になる？</translation>
    </message>
    <message>
        <source>{gremlin_hp}. Dividing never changes the total HP, and it goes on until each gremlin has 1.</source>
        <translation>{gremlin_hp}体です。分裂してもHPの合計は変わらず、全員のHPが1になるまで続きます。</translation>
    </message>
    <message>
        <source>Add up the HP at any stage of the tree. A quantity that never changes is called an invariant.</source>
        <translation>樹形図の好きな段階でHPを合計します。決して変わらない量を不変量といいます。</translation>
    </message>
    <message>
        <source>Chance decides how fast a colony grows. But from {gremlin_hp} HP it never has more than {gremlin_hp} gremlins. Ours has {gremlins}.</source>
        <translation>群れが増える速さは偶然で決まります。でもHP {gremlin_hp}からは、{gremlin_hp}体より多くはなりません。この群れは{gremlins}体です。</translation>
    </message>
    <message>
        <source>Reset a few times: each colony takes another path towards the same end.</source>
        <translation>何度かリセットします。群れごとに道すじは違っても、行き着く先は同じです。</translation>
    </message>
    <message>
        <source>Now the gremlins also hunt, and that brings them new HP. They live on a floor of 79 × 21 squares, one on each. Does anything stop them?</source>
        <translation>今度はグレムリンが狩りもして、HPを増やします。すみかは79 × 21マスで、1マスに1体です。増えるのを止めるものはある？</translation>
    </message>
    <message>
        <source>Every real population meets some limit. Ask for examples.</source>
        <translation>現実の生き物の数には、必ず何かの限界があります。例を挙げさせます。</translation>
    </message>
    <message>
        <source>- While all can divide, the average grows by the same factor in each turn.
- Dividing keeps the total HP, and that sets a limit.
- Fast growth that meets a limit makes an S-shaped curve.
- Take one limit away, and the next one shows.</source>
        <translation>- 全員が分裂できる間は、平均は毎ターン同じ倍率で増えます。
- 分裂してもHPの合計は変わらず、それが限界になります。
- 急な増加が限界にぶつかると、S字曲線になります。
- 限界を1つなくすと、次の限界が現れます。</translation>
    </message>
    <message>
        <source>Bacteria in a dish and a rumour in a school follow such curves too.</source>
        <translation>シャーレの細菌や学校のうわさも、このような曲線を描きます。</translation>
    </message>
    <message>
        <source>Size matters: weight and load</source>
        <translation>大きさがものをいう：体重と荷物</translation>
    </message>
    <message>
        <source>Read a proportion from one graph, and count a chance on it.</source>
        <translation>1つのグラフから比例を読み取り、確率も数えて求めます。</translation>
    </message>
    <message>
        <source>Our aim: to read a proportion from a graph, and to use the same graph to find a chance.</source>
        <translation>めあて：グラフから比例を読み取り、同じグラフで確率を求めよう。</translation>
    </message>
    <message>
        <source>- In the game NetHack, every monster has a weight, and can carry only so much. Both are in the game&apos;s own units.
- An ordinary monster that weighs 1,450 can carry 500. For any other weight, the load is in proportion, rounded down.
- A strong monster can carry 1,000, if it weighs 1,450 or less. A heavier one can carry more, in proportion to its weight.</source>
        <translation>- ゲームNetHackのモンスターには体重があり、運べる重さに限りがあります。単位はゲーム独自のものです。
- 体重1,450の普通のモンスターは500運べます。運べる重さは体重に比例します（切り捨て）。
- 力持ちのモンスターは、体重1,450以下なら1,000運べます。それより重いと、体重に比例して増えます。</translation>
    </message>
    <message>
        <source>1,450 is the weight of a human. Write 1,450, 500 and 1,000 on the board.</source>
        <translation>1,450は人間の体重です。1,450、500、1,000を板書します。</translation>
    </message>
    <message>
        <source>One graph for all of them</source>
        <translation>全部を1つのグラフに</translation>
    </message>
    <message>
        <source>Each dot is one kind of monster. The ordinary ones lie on a straight line through 0. A dog that weighs {weight} can carry {carry_limit}.</source>
        <translation>点1つがモンスター1種類です。普通のものは0を通る直線に並びます。体重{weight}の犬「dog」は{carry_limit}運べます。</translation>
    </message>
    <message>
        <source>Slide the weight, and the dog stays on the line. Double it, and the load doubles too, apart from rounding.</source>
        <translation>体重を動かしても、犬は直線上にあります。体重を2倍にすると、端数を除いて運べる重さも2倍になります。</translation>
    </message>
    <message>
        <source>An ordinary monster</source>
        <translation>普通のモンスター</translation>
    </message>
    <message>
        <source>A wolf is an ordinary monster. If it weighs {weight}, how much can it carry?</source>
        <translation>オオカミ「wolf」は普通のモンスターです。体重が{weight}なら、どれだけ運べる？</translation>
    </message>
    <message>
        <source>500 × {weight} ÷ 1,450, rounded down, is {carry_limit}.</source>
        <translation>500 × {weight} ÷ 1,450を切り捨てて、{carry_limit}です。</translation>
    </message>
    <message>
        <source>Let the class estimate from the dots first, and then calculate.</source>
        <translation>まず点から見積もらせ、それから計算させます。</translation>
    </message>
    <message>
        <source>A strong monster</source>
        <translation>力持ちのモンスター</translation>
    </message>
    <message>
        <source>A horse is strong. If it weighs {weight}, how much can it carry?</source>
        <translation>馬「horse」は力持ちです。体重が{weight}なら、どれだけ運べる？</translation>
    </message>
    <message>
        <source>{if weight &gt; 1450}It weighs more than 1,450. So it is 1,000 × {weight} ÷ 1,450, rounded down: {carry_limit}.{else}It weighs no more than 1,450, so it can carry {carry_limit}.{end}</source>
        <translation>{if weight &gt; 1450}1,450より重いので、1,000 × {weight} ÷ 1,450を切り捨てて{carry_limit}です。{else}1,450以下なので、{carry_limit}運べます。{end}</translation>
    </message>
    <message>
        <source>The line of the strong ones is flat at first. Only its second part is a proportion.</source>
        <translation>力持ちの線は、最初は水平です。比例するのは後半だけです。</translation>
    </message>
    <message>
        <source>Pick one blindly</source>
        <translation>くじで1体選ぶ</translation>
    </message>
    <message>
        <source>You get one of these {species_shown} monsters by lot. How likely is it that it can carry a load of {load}?</source>
        <translation>この{species_shown}種類から、くじで1体選びます。重さ{load}の荷物を運べる確率は？</translation>
    </message>
    <message>
        <source>- A proportion is a straight line through 0: twice the weight, twice the load.
- A rule with two cases makes a line with a bend.
- If all are equally likely, a chance is the number of good cases divided by the number of all cases.</source>
        <translation>- 比例のグラフは0を通る直線です。体重が2倍なら、運べる重さも2倍です。
- 場合が2つあるルールでは、線が折れ曲がります。
- どれも同じ程度に起こるなら、確率は当たりの数を全部の数で割ったものです。</translation>
    </message>
    <message>
        <source>Ask whether real animals keep to a proportion. An ant carries many times its own weight, and an elephant does not.</source>
        <translation>本物の動物でも比例するかをたずねます。アリは体重の何倍も運べますが、ゾウは運べません。</translation>
    </message>
    <message>
        <source>Their HP no longer set a limit, since hunting adds more. But the floor is full at 79 × 21 = {floor_capacity}.</source>
        <translation>狩りでHPが増えるので、HPはもう限界になりません。でも 79 × 21 = {floor_capacity} 体で床がいっぱいになります。</translation>
    </message>
    <message>
        <source>The class needs simple proportions. Calculators help.</source>
        <translation>比例の計算を使います。電卓があると便利です。</translation>
    </message>
    <message>
        <source>The dog, marked d, has {max_hp} HP. Each arc shows where one side of the die would take it. The wall is just past its threshold of {threshold_hp}.
{last_roll}</source>
        <translation>犬（d）のHPは{max_hp}です。弧は、それぞれの目で進む先です。壁は、しきい値{threshold_hp}のすぐ先にあります。
{last_roll}</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP and has to pass {threshold_hp}. With {sides} sides, how likely is it to stay at level {level}? Could any die make a new level certain?</source>
        <translation>犬のHPは{max_hp}で、{threshold_hp}を超える必要があります。{sides}面でレベル{level}のままの確率は？ 必ず上がるダイスはある？</translation>
    </message>
    <message>
        <source>{if max_hp &lt; threshold_hp}It stays with chance {stay_chance}. More sides make that smaller, but never 0, since every die has a 1.{else}It never stays. Even a 1 takes it past, so every die makes a level certain.{end}</source>
        <translation>{if max_hp &lt; threshold_hp}上がらない確率は{stay_chance}です。面を増やすと小さくなりますが、どのダイスにも1があるので0にはなりません。{else}必ず上がります。1でも超えるので、どのダイスでも確実です。{end}</translation>
    </message>
    <message>
        <source>The average roll is halfway between 1 and the highest side.</source>
        <translation>目の平均は、1と最大の目のちょうど真ん中です。</translation>
    </message>
    <message>
        <source>A row lists the chances of going from one state to each other. Fill in the row for {max_hp} HP and a die with {sides} sides.</source>
        <translation>各行は、ある状態から各状態へ移る確率です。{sides}面のとき、HP {max_hp}の行をうめましょう。</translation>
    </message>
    <message>
        <source>{carriers} of the {species_shown} can, so the chance is {carriers}/{species_shown}.</source>
        <translation>{species_shown}種類のうち{carriers}種類が運べるので、確率は{carriers}/{species_shown}です。</translation>
    </message>
    <message>
        <source>The number at each dot is what that monster can carry. Those inside the orange area are too weak. Raise the load, and the chance falls in steps.</source>
        <translation>各点の数は、そのモンスターが運べる重さです。オレンジの範囲にいるものは力が足りません。荷物を重くすると、確率は階段状に下がります。</translation>
    </message>
    <message>
        <source>How likely is a new level?</source>
        <translation>レベルが上がる確率は？</translation>
    </message>
    <message>
        <source>Each circle is a state. A kill rolls a die with {sides} sides and follows one arrow. The blue arrows show their chances.
{last_roll}</source>
        <translation>円は状態です。1回倒すたびに{sides}面のダイスを振り、矢印を1本進みます。青い矢印の数はその確率です。
{last_roll}</translation>
    </message>
    <message>
        <source>Multiply the chances along a path, and add up the paths.</source>
        <translation>道に沿って確率をかけ、それぞれの道を足します。</translation>
    </message>
    <message>
        <source>{paths} = {fraction_by_then}</source>
        <translation>{paths} = {fraction_by_then}</translation>
    </message>
    <message>
        <source>One gremlin with {gremlin_hp} HP sits in a pool. Of 3 that can divide, 2 do so on average, and that makes 5.{if turn &gt; 0}
After {turn} {turn: turn|turns} our pool has {gremlins}.{end}</source>
        <translation>HP {gremlin_hp}のグレムリンが水の中にいます。分裂できる3体のうち平均2体が分裂するので、5体になります。{if turn &gt; 0}
{turn}ターン後は{gremlins}体です。{end}</translation>
    </message>
    <message>
        <source>Try odd and even base levels. Violet marks the cap of the real game.</source>
        <translation>基本レベルを奇数と偶数で試します。紫は実際のゲームでの上限です。</translation>
    </message>
    <message>
        <source>A run raises one dog from {max_hp} HP, with a simulated die of {sides} sides. The columns count the runs, and the line shows the exact chances.</source>
        <translation>1回の試行では、{sides}面のダイスをシミュレートして、HP {max_hp}の犬を育てます。棒は試行の割合、線は厳密な確率です。</translation>
    </message>
    <message>
        <source>It is still a kitten</source>
        <translation>まだ子猫のまま</translation>
    </message>
    <message>
        <source>Conditional probability: how news changes the chances of what you cannot see.</source>
        <translation>条件付き確率: 新しい情報で、見えないものの確率はどう変わるか。</translation>
    </message>
    <message>
        <source>Our aim: to work out how a piece of news changes our chances.</source>
        <translation>めあて: 新しい情報で確率がどう変わるかを求める。</translation>
    </message>
    <message>
        <source>The class needs fractions, and the table of two dice.</source>
        <translation>分数と、ダイス2個の表を使います。</translation>
    </message>
    <message>
        <source>Ask what a player could find out without ever seeing a roll.</source>
        <translation>出た目を一度も見ずに何がわかるか、問いかけます。</translation>
    </message>
    <message>
        <source>Two rolls that nobody saw</source>
        <translation>だれも見ていない2回の出目</translation>
    </message>
    <message>
        <source>A kitten has {start_hp} HP, and makes two kills. The two rolls can fall in 16 ways. In how many of them is it still a kitten?</source>
        <translation>HP {start_hp}の子猫が2回撃破します。目の出方は16通りです。子猫のままなのは何通りでしょう？</translation>
    </message>
    <message>
        <source>Let the class draw a table of 4 by 4 sums, and shade those that leave a kitten. Keep it for the next slide. A roll that makes a housecat stops at 25 HP, which is why that column is tall.</source>
        <translation>4×4の和の表をかかせ、子猫のままのマスに色をぬらせます。次のスライドでも使います。猫になるときの目はHP 25で止まるので、その柱が高くなります。</translation>
    </message>
    <message>
        <source>You look: still a kitten</source>
        <translation>見てみると、まだ子猫</translation>
    </message>
    <message>
        <source>Only {evidence_chance * 16} ways are left, and the same {top_hp_chance_before * 16} give {top_hp} HP. The chance rises from {top_hp_chance_before} to {top_hp_chance}.</source>
        <translation>残るのは{evidence_chance * 16}通りだけで、同じ{top_hp_chance_before * 16}通りがHP {top_hp}です。確率は{top_hp_chance_before}から{top_hp_chance}に上がります。</translation>
    </message>
    <message>
        <source>Cross out the housecats in the table. The dashed line shows the chances before the news. The columns that are left keep their shape, and all grow by the same factor.</source>
        <translation>表の猫のマスを消します。破線は情報を得る前の確率です。残った柱は形を保ったまま、同じ倍率で高くなります。</translation>
    </message>
    <message>
        <source>The rule for news</source>
        <translation>情報を得たときのきまり</translation>
    </message>
    <message>
        <source>Surprising news tells more</source>
        <translation>意外な情報ほど多くを教える</translation>
    </message>
    <message>
        <source>It falls to {mean_hp}, since the news rules out the luckiest rolls. That news had a chance of {evidence_chance}.</source>
        <translation>運のよい目が消えるので、{mean_hp}に下がります。この情報が起こる確率は{evidence_chance}でした。</translation>
    </message>
    <message>
        <source>Move the slider. The less likely the news was, the further the average falls. The kitten also passes smaller steps at 8 and 16 HP, where the rest of a roll is lost.</source>
        <translation>スライダーを動かします。情報が意外なほど、平均は大きく下がります。HP 8と16にも小さな段があり、そこでは目の残りがむだになります。</translation>
    </message>
    <message>
        <source>Does looking make the wait longer?</source>
        <translation>見ると、待つ回数は増える？</translation>
    </message>
    <message>
        <source>After {kills_seen} kills, someone who has not looked expects {mean_before} more kills until it is a housecat. You see a kitten. Do you expect more, or fewer?</source>
        <translation>{kills_seen}回の撃破のあと、見ていない人は猫になるまであと平均{mean_before}回と考えます。あなたは子猫を見ました。予想は増える？ 減る？</translation>
    </message>
    <message>
        <source>More: {mean} on average. Looking did not change the kitten. It ruled out the cases in which there is no wait at all.</source>
        <translation>増えて、平均{mean}回です。見たことで子猫が変わったのではありません。待たなくてよい場合が消えたのです。</translation>
    </message>
    <message>
        <source>The first average counts a wait of 0 wherever it is a housecat already.</source>
        <translation>最初の平均では、すでに猫である場合を0回として数えています。</translation>
    </message>
    <message>
        <source>Ask for news from everyday life that works in the same way, such as a bus that has not come yet.</source>
        <translation>まだ来ないバスのように、同じはたらきをする身近な情報を挙げさせます。</translation>
    </message>
    <message>
        <source>- In the game NetHack, your kitten fights monsters. Its hit points (HP) say how tough it is.
- Each monster that it beats is a kill. Here a kill rolls a fair die of 4 sides, and the roll is added to its HP.
- When its HP pass 24, the kitten of level 3 grows into a housecat of level 4. That roll stops at 25 HP, and the rest of it is lost.
- The game shows you neither the die nor the HP. You see only the kills, and whether it is a kitten.</source>
        <translation>- ゲームNetHackでは、子猫がモンスターと戦います。ヒットポイント（HP）は体力を表します。
- モンスターを倒す（撃破する）たびに公平な4面ダイスを振り、出た目をHPにたします。
- HPが24を超えると、レベル3の子猫はレベル4の猫に成長します。そのときHPは25で止まり、残りはむだになります。
- ダイスもHPも画面には出ません。見えるのは撃破と、子猫かどうかだけです。</translation>
    </message>
    <message>
        <source>It stays a kitten if they add up to {24 - start_hp} or less. That is {same_form_chance * 16} of the 16 ways, a chance of {same_form_chance}.</source>
        <translation>目の和が{24 - start_hp}以下なら子猫のままです。16通りのうち{same_form_chance * 16}通りで、確率は{same_form_chance}です。</translation>
    </message>
    <message>
        <source>A new kitten has 1 to 8 HP, and we do not know which. After {kills_seen} kills it has {mean_hp_before} HP on average. You see that it is still a kitten. Does the average rise or fall?</source>
        <translation>最初の子猫のHPは1〜8のどれかです。{kills_seen}回撃破したあとのHPは平均{mean_hp_before}です。見ると、まだ子猫でした。平均は上がる？ 下がる？</translation>
    </message>
    <message>
        <source>- What we cannot see, we can still describe: as a list of cases, each with its chance.
- News crosses out cases, and the rest are scaled up to add to 1.
- Even &quot;nothing has happened yet&quot; is news. Surprising news changes the chances most.</source>
        <translation>- 見えないものも、場合とその確率の一覧として表せます。
- 情報は場合を消し、残りは合計が1になるように大きくなります。
- 「まだ何も起きていない」も情報です。意外な情報ほど確率を大きく変えます。</translation>
    </message>
    <message>
        <source>A kitten had {start_hp} HP before its two kills, and is still a kitten. Until you looked, {top_hp_chance_before * 16} of the 16 ways gave exactly {top_hp} HP. What is the chance of {top_hp} HP now?</source>
        <translation>2回の撃破の前にHP {start_hp}だった子猫が、まだ子猫のままです。見る前は、16通りのうち{top_hp_chance_before * 16}通りがちょうどHP {top_hp}でした。いま、HP {top_hp}である確率は？</translation>
    </message>
    <message>
        <source>- Cross out every case that the news rules out.
- Divide the chance of each case that is left by the chance that the news had. Then they add up to 1 again.
- A die of 6 sides shows a 6 with chance 1/6. If you hear that the roll is even, that becomes 1/6 ÷ 3/6 = 1/3.
- The result is called a conditional probability: the chance of a 6, given that the roll is even.</source>
        <translation>- 情報と合わない場合をすべて消します。
- 残った場合の確率を、その情報が起こる確率でわります。すると合計はまた1になります。
- 6面のサイコロで6が出る確率は1/6です。偶数が出たと聞くと、1/6 ÷ 3/6 = 1/3になります。
- これを条件付き確率といいます。偶数が出たときに、6である確率です。</translation>
    </message>
    <message>
        <source>In symbols: P(A given B) = P(A and B) ÷ P(B). For the kitten with {start_hp} HP, that is {top_hp_chance_before * 16}/16 ÷ {evidence_chance * 16}/16.</source>
        <translation>式では P(BのときのA) = P(AかつB) ÷ P(B) です。HP {start_hp}の子猫では {top_hp_chance_before * 16}/16 ÷ {evidence_chance * 16}/16 です。</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>%1 on wraith corpses</source>
        <translation>レイスの死体で %1</translation>
    </message>
    <message>
        <source>%1 on potions</source>
        <translation>薬で %1</translation>
    </message>
    <message>
        <source>only if female</source>
        <translation>雌のみ</translation>
    </message>
    <message>
        <source>only by magic, not by kills</source>
        <translation>撃破ではなく魔法でのみ</translation>
    </message>
    <message>
        <source>ends as %1</source>
        <translation>最後は %1</translation>
    </message>
    <message>
        <source>only by magic</source>
        <translation>魔法でのみ</translation>
    </message>
</context>
<context>
    <name>LiveWords</name>
    <message>
        <source>%1 is not understood.</source>
        <translation>%1 を解釈できません。</translation>
    </message>
    <message>
        <source>A condition has no {end}.</source>
        <translation>条件に {end} がありません。</translation>
    </message>
    <message>
        <source>%1 is words, not a number.</source>
        <translation>%1 は数ではなく文字です。</translation>
    </message>
    <message>
        <source>No figure is called %1.</source>
        <translation>%1 という値はありません。</translation>
    </message>
</context>
<context>
    <name>LoadPlot</name>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Its own weight</source>
        <translation>体重</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>運べる重さ</translation>
    </message>
    <message>
        <source>What a monster can carry</source>
        <translation>モンスターが運べる重さ</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>力持ち</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>運べる重さ</translation>
    </message>
    <message>
        <source>too little for a load of %1</source>
        <translation>荷物%1には足りない</translation>
    </message>
</context>
<context>
    <name>MacroExpander</name>
    <message>
        <source>the bracket after %1 is never closed.</source>
        <translation>%1 の後の括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>with its macros, it grows to more than 4 million words and marks, which is the limit.</source>
        <translation>マクロを展開すると、上限の 400 万語を超えます。</translation>
    </message>
    <message>
        <source>macros are nested more than %1 deep, which is the limit.</source>
        <translation>マクロの入れ子が上限の %1 段を超えています。</translation>
    </message>
</context>
<context>
    <name>MapExhibit</name>
    <message>
        <source>by kills</source>
        <translation>撃破で</translation>
    </message>
    <message>
        <source>on wraith corpses</source>
        <translation>レイスの死体で</translation>
    </message>
    <message>
        <source>on potions</source>
        <translation>薬で</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>あなたのモンスター</translation>
    </message>
    <message>
        <source>before the what-ifs</source>
        <translation>仮定の前</translation>
    </message>
    <message>
        <source>Each tile is a form, drawn to its size, at the level where it is taken.</source>
        <translation>タイルは形態です。その大きさで、到達するレベルの位置に描かれます。</translation>
    </message>
    <message>
        <source>Each tile is a form, drawn to its size. Try dragging one.</source>
        <translation>タイルは形態とその大きさです。ドラッグしてみてください。</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <translation>%1 での成長</translation>
    </message>
    <message>
        <source>on your victims</source>
        <translation>今の相手で</translation>
    </message>
    <message>
        <source>on stronger victims</source>
        <translation>より強い相手で</translation>
    </message>
    <message>
        <source>a polymorph can give it</source>
        <translation>変化でなりうる</translation>
    </message>
    <message>
        <source>you would keep it</source>
        <translation>残したい</translation>
    </message>
    <message>
        <source>Polymorph is not modelled for this game.</source>
        <translation>このゲームの変化には対応していません。</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln families</source>
        <translation>
            <numerusform>%Ln 系統</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>This game has nothing like “%1”.</source>
        <translation>このゲームに「%1」に似たものはありません。</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1回撃破</translation>
    </message>
    <message>
        <source>%1 /</source>
        <translation>%1 /</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>%1 at level %2</source>
        <translation>レベル %2 で %1</translation>
    </message>
    <message>
        <source>Growing families</source>
        <translation>成長する系統</translation>
    </message>
    <message>
        <source>All species</source>
        <translation>すべての種族</translation>
    </message>
    <message>
        <source>Likely pets</source>
        <translation>ペット向き</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>分類順</translation>
    </message>
    <message>
        <source>Highest cap first</source>
        <translation>上限が高い順</translation>
    </message>
    <message>
        <source>Fewest kills first</source>
        <translation>撃破が少ない順</translation>
    </message>
    <message>
        <source>Most forms first</source>
        <translation>形態が多い順</translation>
    </message>
    <message>
        <source>Other monsters</source>
        <translation>その他のモンスター</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>base level %1 (was %2)</source>
        <translation>基本レベル %1(元は %2)</translation>
    </message>
    <message>
        <source>from level %1 · %2</source>
        <translation>レベル %1 から · %2</translation>
    </message>
    <message>
        <source>from level %1 (base %2)</source>
        <translation>レベル %1 から(基本 %2)</translation>
    </message>
    <message>
        <source>damage up to %1</source>
        <translation>ダメージ最大 %1</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>速さ %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>ダメージ %1</translation>
    </message>
    <message>
        <source>armor %1</source>
        <translation>防御 %1</translation>
    </message>
    <message>
        <source>resists %1</source>
        <translation>%1耐性</translation>
    </message>
    <message>
        <source>fights as before</source>
        <translation>戦い方は同じ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more forms are not drawn.</source>
        <translation>
            <numerusform>ほかに %Ln 形態が描かれていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without your what-ifs: %1; cap %2.</source>
        <translation>仮定がない場合: %1。上限 %2。</translation>
    </message>
    <message>
        <source>In %1: %2; cap %3.</source>
        <translation>%1 では: %2。上限 %3。</translation>
    </message>
    <message>
        <source>%1 has none of these forms.</source>
        <translation>%1 にはこれらの形態がありません。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>元のレベル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Cap before</source>
        <translation>元の上限</translation>
    </message>
    <message>
        <source>Cap in %1</source>
        <translation>%1 での上限</translation>
    </message>
    <message>
        <source>from level %1 · base %2 (was %3)</source>
        <translation>レベル %1 から · 基本 %2(元は %3)</translation>
    </message>
    <message>
        <source>Average kills for %1, on victims of level %2.</source>
        <translation>%1 がレベル %2 の相手を倒す場合の平均撃破数。</translation>
    </message>
    <message>
        <source>Average kills for %1, on your victims.</source>
        <translation>%1 が選んだ相手を倒す場合の平均撃破数。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Figures with + or − compare a form with the one before.</source>
        <translation>+ と − の付いた数は一つ前の形態との差です。</translation>
    </message>
    <message>
        <source>Kills never make it %1; only magic does.</source>
        <translation>撃破では%1になりません。魔法が必要です。</translation>
    </message>
    <message>
        <source>The family&apos;s cap on your victims</source>
        <translation>今の相手での系統の上限</translation>
    </message>
    <message>
        <source>Polymorph forms</source>
        <translation>変化後の形態</translation>
    </message>
    <message>
        <source>%1 damage a turn</source>
        <translation>1ターン %1 ダメージ</translation>
    </message>
    <message>
        <source>Damage is at a form&apos;s first level, against armor class %1.</source>
        <translation>ダメージは各形態の最初のレベルでの、アーマークラス %1 に対する値です。</translation>
    </message>
    <message>
        <source>explodes once</source>
        <translation>1回だけ爆発</translation>
    </message>
</context>
<context>
    <name>MessageLog</name>
    <message>
        <source>This is more than 1 MB of text, which is the limit for the game&apos;s messages. Give it the latest part alone.</source>
        <translation>テキストが、ゲームのメッセージの上限である1 MBを超えています。新しい部分だけを渡してください。</translation>
    </message>
</context>
<context>
    <name>MessagePaste</name>
    <message>
        <source>Paste monster</source>
        <translation>モンスターを貼り付け</translation>
    </message>
    <message>
        <source>Paste status line</source>
        <translation>ステータス行の貼り付け</translation>
    </message>
    <message>
        <source>Paste messages</source>
        <translation>メッセージの貼り付け</translation>
    </message>
    <message>
        <source>There is nothing to learn from this for the odds: no kill, meal, form or reading of a pet that you follow, and no new depth.</source>
        <translation>確率についてわかることはありません。追跡中のペットの撃破・食事・形態・測定値も、新しい階層もありません。</translation>
    </message>
</context>
<context>
    <name>MonsterEntry</name>
    <message>
        <source>It has no SIZ(…), so its size and weight are not read.</source>
        <translation>SIZ(…) がないため、大きさと重さは読み取られません。</translation>
    </message>
    <message>
        <source>This entry has no name in quotes, and is left out.</source>
        <translation>この項目には引用符付きの名前がないため、取り込まれません。</translation>
    </message>
    <message>
        <source>Its LVL(…) does not have the usual values, so only the level is read.</source>
        <translation>LVL(…) の値が通常と異なるため、レベルだけを読み取ります。</translation>
    </message>
    <message>
        <source>The tree has no %1, so its symbol is not read.</source>
        <translation>ソースに %1 がないため、シンボルは読み取られません。</translation>
    </message>
    <message>
        <source>The attack %1 is not a kind, a damage and two numbers, and is left out.</source>
        <translation>攻撃 %1 が種類・ダメージ・二つの数になっていないため、取り込まれません。</translation>
    </message>
</context>
<context>
    <name>MonsterFields</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Kills raise maximum HP, and a level comes when it passes the threshold.</source>
        <translation>撃破で最大 HP が増え、しきい値を超えるとレベルが上がります。</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>On its home plane</source>
        <translation>自分の精霊界にいる</translation>
    </message>
    <message>
        <source>Tame</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Whether it is a pet. In most games only a pet has a limit on wraith corpses, and in SpliceHack the others grow with every kill.</source>
        <translation>ペットかどうかです。多くのゲームではレイスの死体の限界はペットだけにあり、SpliceHack ではペット以外は撃破のたびに育ちます。</translation>
    </message>
    <message>
        <source>Current HP, up to the maximum. It matters in a fight, but not for growth.</source>
        <translation>現在のHP（最大HPまで）。戦闘には影響しますが、成長には影響しません。</translation>
    </message>
</context>
<context>
    <name>MonsterTable</name>
    <message>
        <source>This entry&apos;s bracket is never closed, so it is left out.</source>
        <translation>この項目の括弧が閉じられていないため、取り込まれません。</translation>
    </message>
    <message>
        <source>This entry does not have one LVL(…), and is left out.</source>
        <translation>この項目には LVL(…) がちょうど一つないため、取り込まれません。</translation>
    </message>
    <message>
        <source>It has more than %1 species, which is the limit.</source>
        <translation>種族が上限の %1 を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>The %n entries from here on are in another table, and are left out.</source>
        <translation>
            <numerusform>ここからの %n 項目は別の表にあるため、取り込まれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>This entry is written without MON(…), and is left out.</source>
        <translation>この項目は MON(…) を使わずに書かれているため、取り込まれません。</translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message>
        <source>Not modelled: %1</source>
        <translation>未対応: %1</translation>
    </message>
</context>
<context>
    <name>NumberLinePainter</name>
    <message>
        <source>the cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2面中%1面</translation>
    </message>
    <message>
        <source>chance of a level</source>
        <translation>レベルが上がる確率</translation>
    </message>
    <message>
        <source>all stop at %1</source>
        <translation>すべて%1で止まる</translation>
    </message>
</context>
<context>
    <name>NumberLists</name>
    <message>
        <source>“%1” is not on this die, which shows %2 to %3.</source>
        <translation>「%1」はこのダイスにありません。目は%2～%3です。</translation>
    </message>
    <message>
        <source>That is more than %1 rolls, which is the limit.</source>
        <translation>限界の%1回を超えています。</translation>
    </message>
    <message>
        <source>“%1” is not a count from %2 to %3.</source>
        <translation>「%1」は%2～%3の数ではありません。</translation>
    </message>
    <message>
        <source>A slide takes at most %1 presses.</source>
        <translation>1枚のスライドで押せるのは%1回までです。</translation>
    </message>
</context>
<context>
    <name>OddsPlot</name>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>確率（%）</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル %2</translation>
    </message>
    <message>
        <source>%1, level %2: %3</source>
        <translation>%1、レベル%2: %3</translation>
    </message>
    <message>
        <source>It cannot have this.</source>
        <translation>この値はありえません。</translation>
    </message>
    <message>
        <source>What it may be now</source>
        <translation>いまのありうる状態</translation>
    </message>
    <message>
        <source>It is dead.</source>
        <translation>死んでいます。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Before this entry: %1</source>
        <translation>この記録の前: %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>HP %1</translation>
    </message>
    <message>
        <source>before</source>
        <translation>直前</translation>
    </message>
</context>
<context>
    <name>OverTimePlots</name>
    <message>
        <source>mostly dead</source>
        <translation>大半が死亡</translation>
    </message>
    <message>
        <source>new form without the what-if</source>
        <translation>「もしも」なしでの形態変化</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>It is dead.</source>
        <translation>死んでいます。</translation>
    </message>
    <message numerus="yes">
        <source>After %n kills</source>
        <translation>
            <numerusform>%n回撃破後</numerusform>
        </translation>
    </message>
    <message>
        <source>Its level, kill by kill</source>
        <translation>撃破ごとのレベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Its maximum HP, kill by kill</source>
        <translation>撃破ごとの最大HP</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大HP</translation>
    </message>
</context>
<context>
    <name>PagePictures</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The whole page</source>
        <translation>ページ全体</translation>
    </message>
    <message>
        <source>--part: on this page it must be one of %1.</source>
        <translation>--part: このページでは %1 のいずれかです。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>In the game NetHack, a monster that wins fights gains hit points (HP) and levels, and may grow into a new form. Each line below is one family, from its first form to its cap: the highest level that kills can bring.</source>
        <translation>ゲーム NetHack では、戦いに勝ったモンスターはヒットポイント(HP)とレベルを得て、新しい形態に成長します。下の線は一つの系統で、最初の形態から上限(撃破で届く最高レベル)までを示します。</translation>
    </message>
    <message>
        <source>A monster&apos;s size and shape decide what it can wear, carry and squeeze through. Growing up can change the answers.</source>
        <translation>モンスターの大きさと体の形で、着られる物、運べる物、通れる場所が決まります。成長すると答えが変わることがあります。</translation>
    </message>
    <message>
        <source>The figures for every species of the game. Search at the top, click a heading to sort, and export what you see.</source>
        <translation>ゲームの全種族の数値です。上で検索し、見出しのクリックで並べ替え、表示中の内容を書き出せます。</translation>
    </message>
    <message>
        <source>How many kills does this monster need? Luck has a part in the hit points (HP) that kills add, so the answer is a set of chances. Choose the monster and its victims at the side.</source>
        <translation>このモンスターには何回の撃破が必要でしょうか。撃破で増えるヒットポイント（HP）には運が絡むので、答えは確率で示します。横のパネルでモンスターと相手を選んでください。</translation>
    </message>
    <message>
        <source>A gremlin that gets wet splits in two, and the halves share its hit points (HP). Gremlins shun light and steal the hero&apos;s powers, in each game a little differently.</source>
        <translation>グレムリンは濡れると2体に分裂し、ヒットポイント（HP）を分け合います。光を嫌い、主人公の能力を盗みますが、細部はゲームごとに違います。</translation>
    </message>
    <message>
        <source>Lessons on chance, for a class that has never heard of NetHack. Present one, print its worksheets, or make your own.</source>
        <translation>NetHackを知らないクラス向けの、確率のレッスンです。発表したり、ワークシートを印刷したり、自分で作ったりできます。</translation>
    </message>
    <message>
        <source>A pet attacks monsters by itself, and they strike back. See which ones could kill it, and what a polymorph, a magical change of form, would make of it.</source>
        <translation>ペットは自分からモンスターを攻撃し、反撃を受けます。どの敵が命取りになるか、そして魔法で姿を変える「変化」で何になるかを調べます。</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>There are no slides to print.</source>
        <translation>印刷するスライドがありません。</translation>
    </message>
    <message>
        <source>%1: answers and notes</source>
        <translation>%1: 答えとメモ</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>メモ：%1</translation>
    </message>
    <message>
        <source>Worksheets are made of questions, and no slide has one.</source>
        <translation>ワークシートは問いから作りますが、問いのあるスライドがありません。</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>ワークシート %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答一覧</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>ページを印刷できませんでした。</translation>
    </message>
</context>
<context>
    <name>PasteQuestions</name>
    <message>
        <source>Another Game?</source>
        <translation>別のゲームですか？</translation>
    </message>
    <message>
        <source>This line does not look like one from %1.</source>
        <translation>この行は%1のものではないようです。</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1に切り替え</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Which Species?</source>
        <translation>どの種族ですか？</translation>
    </message>
    <message>
        <source>What is “%1”? These fit its figures best:</source>
        <translation>「%1」はどれですか？ 数値がよく合うのは次の種族です:</translation>
    </message>
    <message>
        <source>Which Pet?</source>
        <translation>どのペット？</translation>
    </message>
    <message>
        <source>This fits more than one of your pets. Which is it about?</source>
        <translation>複数のペットに当てはまります。どのペットのことですか？</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2（%3）</translation>
    </message>
</context>
<context>
    <name>PetActions</name>
    <message>
        <source>Follow pet</source>
        <translation>ペットの追跡</translation>
    </message>
    <message>
        <source>Note its form</source>
        <translation>形態の記録</translation>
    </message>
    <message>
        <source>Note a reading</source>
        <translation>測定値の記録</translation>
    </message>
    <message>
        <source>Change depth</source>
        <translation>階層の変更</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1（もしも）</translation>
    </message>
    <message>
        <source>Try something from here</source>
        <translation>ここから試す</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>もしも</translation>
    </message>
</context>
<context>
    <name>PetNews</name>
    <message>
        <source>The messages also speak of %1. If that is this pet, give it that name and read them again.</source>
        <translation>メッセージには%1も出てきます。このペットのことなら、その名前を付けてから読み込み直してください。</translation>
    </message>
    <message>
        <source>It was polymorphed or drained of a level. Only a stethoscope&apos;s line can tell what it is now.</source>
        <translation>変化したか、レベルを吸われました。いまの状態は聴診器の行でしかわかりません。</translation>
    </message>
    <message>
        <source>A sad feeling means that a pet died out of sight.</source>
        <translation>悲しい気分は、見えない所でペットが死んだことを意味します。</translation>
    </message>
    <message>
        <source>Noises tell of a fight out of sight, but not of a kill. None is counted for them.</source>
        <translation>物音は見えない所での戦いを示しますが、撃破したとは限らないので数えません。</translation>
    </message>
    <message>
        <source>The hero was hallucinating, so those victims are unknown.</source>
        <translation>主人公が幻覚を見ていたため、その相手は不明です。</translation>
    </message>
    <message>
        <source>The messages say that it died.</source>
        <translation>メッセージによると、死んでしまいました。</translation>
    </message>
    <message>
        <source>The newest status line cannot be read: &quot;%1&quot;.</source>
        <translation>最新のステータス行を読み取れません: 「%1」。</translation>
    </message>
    <message>
        <source>These messages make %1 entries, but the pet&apos;s history has room for only %2 more.</source>
        <translation>このメッセージは%1件の記録になりますが、ペットの履歴にはあと%2件しか入りません。</translation>
    </message>
    <message>
        <source>The pet had no name here, and is taken to be the one that the game calls %1.</source>
        <translation>このペットには名前がなかったので、ゲーム内の%1とみなしました。</translation>
    </message>
    <message>
        <source>A tame monster&apos;s status line seems to have a false name, as when you hallucinate. Its figures were taken for this pet&apos;s.</source>
        <translation>ペットのステータス行の名前が、幻覚中のように偽物のようです。数値はこのペットのものとして扱いました。</translation>
    </message>
    <message>
        <source>“%1” is no species of this game, so it counts as any victim of the floor.</source>
        <translation>「%1」はこのゲームの種族ではないため、その階の不特定の相手として数えます。</translation>
    </message>
</context>
<context>
    <name>PetPanel</name>
    <message>
        <source>Paste the game&apos;s messages</source>
        <translation>ゲームのメッセージを貼る</translation>
    </message>
    <message>
        <source>Paste the game&apos;s messages or a stethoscope&apos;s line. Ctrl+V and a middle click do the same.</source>
        <translation>ゲームのメッセージや聴診器の行を貼り付けます。Ctrl+Vや中クリックでもできます。</translation>
    </message>
    <message>
        <source>Open a compact window that stays on top</source>
        <translation>常に手前に出る小さなウィンドウを開く</translation>
    </message>
    <message>
        <source>Try something from here</source>
        <translation>ここから試す</translation>
    </message>
    <message>
        <source>Try something from here, on a copy in its likeliest state. Its own record stays as it is.</source>
        <translation>最もありそうな状態のコピーで、ここから試します。元の記録は変わりません。</translation>
    </message>
</context>
<context>
    <name>PetText</name>
    <message>
        <source>Kills something</source>
        <translation>何かを撃破</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Its level and HP are known, so there is one state to start from.</source>
        <translation>レベルとHPがわかっているので、最初の状態は1つです。</translation>
    </message>
    <message>
        <source>It may be any newborn of depth %1 and a level %2 hero. Nobody saw its dice, so every roll is kept, each with its chance.</source>
        <translation>階層%1、主人公レベル%2で生まれうるどの個体かもしれません。だれもダイスを見ていないので、すべての目を確率つきで残します。</translation>
    </message>
    <message>
        <source>The victim may be any that turns up at depth %1.</source>
        <translation>相手は階層%1に現れるどれかです。</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>何も変わりません。</translation>
    </message>
    <message>
        <source>On average its maximum HP goes from %1 to %2, and its level from %3 to %4.</source>
        <translation>平均で、最大HPは%1から%2に、レベルは%3から%4になります。</translation>
    </message>
    <message>
        <source>The chance that it is %1 by now is %2.</source>
        <translation>すでに%1である確率は%2です。</translation>
    </message>
    <message>
        <source>The chance that it died on growing into a genocided form is %1.</source>
        <translation>虐殺された形態に成長して死んだ確率は%1です。</translation>
    </message>
    <message>
        <source>That was certain already, so the odds stay as they were.</source>
        <translation>すでに確実だったので、確率は変わりません。</translation>
    </message>
    <message>
        <source>Beforehand this had a chance of %1.</source>
        <translation>事前の確率は%1でした。</translation>
    </message>
    <message>
        <source>It leaves one state, so its level and HP are now known.</source>
        <translation>状態が1つに絞られ、レベルとHPが確定しました。</translation>
    </message>
    <message>
        <source>It rules out the luckiest rolls: the average maximum HP falls from %1 to %2.</source>
        <translation>運のよい目が除かれ、最大HPの平均は%1から%2に下がります。</translation>
    </message>
    <message>
        <source>It rules out the unluckiest rolls: the average maximum HP rises from %1 to %2.</source>
        <translation>運の悪い目が除かれ、最大HPの平均は%1から%2に上がります。</translation>
    </message>
    <message>
        <source>Probably %1</source>
        <translation>おそらく%1</translation>
    </message>
    <message>
        <source>%1, probably %2</source>
        <translation>%1、おそらく%2</translation>
    </message>
    <message>
        <source>It died on growing into a genocided form</source>
        <translation>虐殺された形態に成長して死にました</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>HP %1</translation>
    </message>
    <message>
        <source>%1 to %2 HP</source>
        <translation>HP %1〜%2</translation>
    </message>
    <message>
        <source>Level %1, with %2</source>
        <translation>レベル%1、%2</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>HP %1/%2</translation>
    </message>
    <message>
        <source>%1–%2 HP</source>
        <translation>HP %1〜%2</translation>
    </message>
    <message>
        <source>Seen in a form of another game</source>
        <translation>別のゲームの形態を確認</translation>
    </message>
    <message>
        <source>Grew into %1</source>
        <translation>%1に成長した</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>まだ%1</translation>
    </message>
    <message>
        <source>Seen as %1</source>
        <translation>%1の姿を確認</translation>
    </message>
    <message>
        <source>Stethoscope: level %1, HP %2(%3)</source>
        <translation>聴診器: レベル%1、HP %2(%3)</translation>
    </message>
    <message>
        <source>Depth %1, hero&apos;s level %2</source>
        <translation>階層%1、主人公レベル%2</translation>
    </message>
    <message>
        <source>Starts as %1</source>
        <translation>%1として開始</translation>
    </message>
    <message>
        <source>The place decides who turns up from here on, and at what level. The pet&apos;s own odds stay as they were.</source>
        <translation>これ以降に現れる相手とそのレベルは場所で決まります。ペット自身の確率は変わりません。</translation>
    </message>
    <message>
        <source>The earlier entries cannot explain this reading. A stethoscope is always right, so the odds start again from it.</source>
        <translation>これまでの記録ではこの測定値を説明できません。聴診器は常に正しいので、ここから計算し直します。</translation>
    </message>
    <message>
        <source>This cannot be, since it died on growing into a genocided form.</source>
        <translation>虐殺された形態に成長して死んでいるので、ありえません。</translation>
    </message>
    <message>
        <source>This cannot be: after the earlier entries it is %1 of level %2 or more, whatever it rolled.</source>
        <translation>ありえません。これまでの記録では、どの目が出てもレベル%2以上の%1です。</translation>
    </message>
    <message>
        <source>Whatever it rolled, it now has level %1 and %2 HP.</source>
        <translation>どの目が出ても、いまはレベル%1、HP %2です。</translation>
    </message>
    <message>
        <source>%3, most likely at level %1 (%2)</source>
        <translation>%3、おそらくレベル%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>The entries so far are not enough for this, so %n kills out of sight were added.</source>
        <translation>
            <numerusform>これまでの記録では足りないので、見えない所での撃破を%n回加えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be, since it would die on becoming %1, which is genocided.</source>
        <translation>%1は虐殺されていて、成長すると死ぬので、ありえません。</translation>
    </message>
    <message>
        <source>This cannot be: it was %1 before its last event already.</source>
        <translation>ありえません。最後の出来事の前から、すでに%1でした。</translation>
    </message>
    <message>
        <source>Turned into %1</source>
        <translation>%1に変化した</translation>
    </message>
    <message>
        <source>Polymorphed in another game</source>
        <translation>別のゲームで変化した</translation>
    </message>
    <message>
        <source>Lost a level</source>
        <translation>レベルが下がった</translation>
    </message>
    <message>
        <source>It has a level less, and 2d6 less maximum HP. It keeps its form.</source>
        <translation>レベルが1、最大HPが 2d6 下がります。形態は変わりません。</translation>
    </message>
    <message>
        <source>This cannot be, since its kind cannot be drained.</source>
        <translation>この種族はレベルを吸い取られないので、ありえません。</translation>
    </message>
    <message>
        <source>That form or that event is not in the model of %1, so this entry is left out.</source>
        <translation>その形態またはできごとは %1 のモデルにないため、この記録は使いません。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>%1: the name of a picture must end in .png, .svg or .pdf.</source>
        <translation>%1: 画像の名前は .png、.svg、.pdf のいずれかで終わる必要があります。</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>画像を描画できませんでした。</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, and the most is %3 a side. Save it as SVG, which has no such limit.</source>
        <translation>画像が %1 × %2 ピクセルになりますが、1辺は%3ピクセルまでです。この制限のない SVG で保存してください。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>90% of cases</source>
        <translation>全体の 90%</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>its forms run in a loop</source>
        <translation>形態が循環しています</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>確率（%）</translation>
    </message>
</context>
<context>
    <name>PolymorphSection</name>
    <message>
        <source>Polymorph, or a lost level</source>
        <translation>変化とレベル低下</translation>
    </message>
    <message>
        <source>Polymorph it</source>
        <translation>変化させる</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>確率を見る</translation>
    </message>
    <message>
        <source>Lose a level</source>
        <translation>レベルを下げる</translation>
    </message>
    <message>
        <source>Choose a form…</source>
        <translation>形態を選ぶ…</translation>
    </message>
</context>
<context>
    <name>PolymorphText</name>
    <message>
        <source>a trap</source>
        <translation>罠</translation>
    </message>
    <message>
        <source>a wand</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>a thrown potion</source>
        <translation>投げた薬</translation>
    </message>
    <message>
        <source>the spell</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>A shapeshifter&apos;s forms are not modelled</source>
        <translation>変身する種族の形態には対応していません</translation>
    </message>
    <message>
        <source>It cannot be polymorphed</source>
        <translation>変化させられません</translation>
    </message>
    <message>
        <source>A new form %1, unchanged %2, dead %3</source>
        <translation>新しい形態 %1、そのまま %2、死亡 %3</translation>
    </message>
    <message>
        <source>Its magic resistance of %1 shrugs it off %2 of the time.</source>
        <translation>魔法耐性 %1 により、%2 の確率で抵抗します。</translation>
    </message>
    <message>
        <source>If it takes hold, the shock kills 1 time in 25.</source>
        <translation>効いた場合、25回に1回はショックで死にます。</translation>
    </message>
    <message>
        <source>The form is drawn from %1 species, all as likely, whatever the depth.</source>
        <translation>形態は階層によらず、%1 種から等確率で選ばれます。</translation>
    </message>
    <message>
        <source>Of the forms, %1 do more damage than its %2 a turn, and %3 have a higher cap than its level %4.</source>
        <translation>形態の %1 は現在の1ターン %2 より大きなダメージを与え、%3 は上限がレベル%4より高くなります。</translation>
    </message>
    <message>
        <source>Its HP is rolled afresh.</source>
        <translation>HPは振り直されます。</translation>
    </message>
    <message>
        <source>Its HP is scaled by the change of level, so a frail monster stays frail.</source>
        <translation>HPはレベルの変化に比例するので、ひ弱なモンスターはひ弱なままです。</translation>
    </message>
    <message>
        <source>Worn gear is left out, and so is whether the form can live where it stands.</source>
        <translation>装備品と、その場所でその形態が生きられるかどうかは考えていません。</translation>
    </message>
    <message>
        <source>A shapeshifter draws its forms from lists of its own, which are not modelled. It never dies of the shock.</source>
        <translation>変身する種族は独自の一覧から形態を選びますが、対応していません。ショックで死ぬことはありません。</translation>
    </message>
    <message>
        <source>It has a newborn&apos;s level in its new form: level %1 → %2, max HP %3 → %4.</source>
        <translation>新しい形態では誕生時のレベルになります: レベル %1 → %2、最大HP %3 → %4。</translation>
    </message>
    <message>
        <source>It gets its own form again, so nothing changes.</source>
        <translation>同じ形態になったので、何も変わりません。</translation>
    </message>
    <message>
        <source>It resists magic, so no polymorph changes it.</source>
        <translation>魔法が効かないので、変化しません。</translation>
    </message>
    <message>
        <source>Its magic resistance shrugs the polymorph off.</source>
        <translation>魔法耐性で変化に抵抗しました。</translation>
    </message>
    <message>
        <source>It dies of the shock, as 1 in 25 do unless it was a trap.</source>
        <translation>ショックで死にました。罠以外では25回に1回起こります。</translation>
    </message>
    <message>
        <source>This species always keeps its form.</source>
        <translation>この種族は形態が変わりません。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Average HP</source>
        <translation>平均HP</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>1ターンのダメージ</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>確率（%）</translation>
    </message>
    <message numerus="yes">
        <source>Within %n tries it gets one of them with chance %1.</source>
        <translation>
            <numerusform>%n 回以内にいずれかになる確率は %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It dies first with chance %1.</source>
        <translation>その前に死ぬ確率は %1 です。</translation>
    </message>
    <message numerus="yes">
        <source>Among %n clones, at least one gets one with chance %1.</source>
        <translation>
            <numerusform>%n 体の分身のうち1体以上がなる確率は %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A trap never kills. Such traps are made from depth 8, and only a try that springs one counts: a monster escapes a trap that it knows 3 times in 4.</source>
        <translation>罠で死ぬことはありません。この罠は階層8から作られます。数えるのは罠が作動した回だけです。知っている罠なら、モンスターは4回に3回よけます。</translation>
    </message>
    <message>
        <source>In a new form a monster loses the levels that it has earned, and has a newborn&apos;s for depth %1 and a level %2 hero.</source>
        <translation>新しい形態になると得たレベルは失われ、階層 %1、主人公レベル %2 で生まれたときのレベルになります。</translation>
    </message>
    <message>
        <source>Its egg gives %1.</source>
        <translation>卵からかえるもの: %1。</translation>
    </message>
    <message>
        <source>An egg laid in this form gives %1, but 1 time in %3 it gives %2.</source>
        <translation>この形態で産んだ卵からは%1がかえります。ただし %3 回に1回は%2がかえります。</translation>
    </message>
</context>
<context>
    <name>Preprocessor</name>
    <message>
        <source>includes are nested more than %1 deep, which is the limit.</source>
        <translation>インクルードの入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>このコメントが閉じられていません。</translation>
    </message>
    <message>
        <source>This #if has no #endif.</source>
        <translation>この #if には #endif がありません。</translation>
    </message>
    <message>
        <source>this line has more than %1 words and marks, which is the limit.</source>
        <translation>この行は上限の %1 語を超えています。</translation>
    </message>
    <message>
        <source>#%1 is passed over.</source>
        <translation>#%1 は無視されます。</translation>
    </message>
    <message>
        <source>#if is nested more than %1 deep, which is the limit.</source>
        <translation>#if の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>This #%1 has no #if.</source>
        <translation>この #%1 には #if がありません。</translation>
    </message>
    <message>
        <source>The condition &quot;%1&quot; is not understood, and counts as false.</source>
        <translation>条件「%1」は解釈できないため、偽として扱います。</translation>
    </message>
    <message>
        <source>%1 is not in this tree, so what it defines is unknown.</source>
        <translation>%1 がこのソースにないため、その定義は不明です。</translation>
    </message>
    <message>
        <source>it includes more than 16 MB, which is the limit.</source>
        <translation>インクルードが上限の 16 MB を超えています。</translation>
    </message>
    <message>
        <source>This comment hides an entry and runs on into another comment. Is its */ missing?</source>
        <translation>このコメントは項目を隠し、別のコメントまで続いています。*/ が抜けていませんか？</translation>
    </message>
    <message>
        <source>it includes more than %1 files, which is the limit.</source>
        <translation>インクルードが上限の %1 ファイルを超えています。</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Stethoscope</source>
        <translation>聴診器</translation>
    </message>
    <message>
        <source>In “HP 9(12)”, the maximum is 12.</source>
        <translation>「HP 9(12)」なら、最大HPは12です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大HP</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>The threshold is %1. Max HP is past it already, so there is no gain.</source>
        <translation>しきい値は %1 です。最大 HP がすでに超えているため、増えません。</translation>
    </message>
    <message>
        <source>The threshold is %1, so the gain is cut to %2: max HP %3 → %4.</source>
        <translation>しきい値が %1 なので、増加は %2 で打ち切られます: 最大 HP %3 → %4。</translation>
    </message>
    <message>
        <source>Max HP %1 → %2. The threshold is %3.</source>
        <translation>最大 HP %1 → %2。しきい値は %3 です。</translation>
    </message>
    <message>
        <source>%1 is not above %2: no new level.</source>
        <translation>%1 は %2 を超えないため、レベルは上がりません。</translation>
    </message>
    <message>
        <source>%1 is above %2.</source>
        <translation>%1 は %2 を超えています。</translation>
    </message>
    <message>
        <source>It reaches level %1.</source>
        <translation>レベル %1 になります。</translation>
    </message>
    <message>
        <source>It becomes %1 at level %2.</source>
        <translation>レベル %2 で %1 になります。</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2): it grows up.</source>
        <translation>%1 (基本レベル %2) に届いたので、成長します。</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2), the next form of a female: it grows up.</source>
        <translation>雌の次の形態である %1 (基本レベル %2) に届いたので、成長します。</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2), its next form by magic: it grows up.</source>
        <translation>魔法による次の形態である %1 (基本レベル %2) に届いたので、成長します。</translation>
    </message>
    <message>
        <source>That form is always %1, so its sex changes.</source>
        <translation>その形態は常に%1なので、性別が変わります。</translation>
    </message>
    <message>
        <source>But its limit is %1, so it stays at level %2.</source>
        <translation>ただし限界が %1 なので、レベル %2 のままです。</translation>
    </message>
    <message>
        <source>Grownups raises no level above %1.</source>
        <translation>Grownups では、レベルは %1 より上がりません。</translation>
    </message>
    <message>
        <source>The point above the threshold is taken back: max HP %1.</source>
        <translation>しきい値を超えた 1 ポイントは取り消されます: 最大 HP %1。</translation>
    </message>
    <message>
        <source>A level-up cuts max HP to the ceiling: %1 → %2.</source>
        <translation>レベルアップで最大 HP が上限まで減ります: %1 → %2。</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses only below level %1 (base %2 + %3), and it is level %4.</source>
        <translation>ペットがレイスの死体で成長するのはレベル %1 (基本レベル %2 + %3) 未満のときだけですが、今はレベル %4 です。</translation>
    </message>
    <message>
        <source>Jelly first lifts it to one level short of %1: %2 → %3. (In the game, only if none is on the floor.)</source>
        <translation>ゼリーはまず、%1 の 1 つ手前のレベルまで引き上げます: %2 → %3。(ゲームでは、同じ階に 1 体もいない場合だけです。)</translation>
    </message>
    <message>
        <source>It has no form that comes by magic, so nothing happens.</source>
        <translation>魔法でなれる形態がないため、何も起こりません。</translation>
    </message>
    <message>
        <source>%1 at level 0</source>
        <translation>レベル 0 では %1</translation>
    </message>
    <message>
        <source>%1 (a golem&apos;s max HP, ending in 9)</source>
        <translation>%1 (ゴーレムの最大 HP、末尾は 9)</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 on its home plane</source>
        <translation>自分の精霊界では %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1, the base level of its next form</source>
        <translation>%1 (次の形態の基本レベル)</translation>
    </message>
    <message>
        <source>%1, as for every player monster</source>
        <translation>%1 (すべてのプレイヤーモンスターに共通)</translation>
    </message>
    <message>
        <source>%1, the lowest that a limit can be</source>
        <translation>%1 (限界の最小値)</translation>
    </message>
    <message>
        <source>%1, the highest that a limit can be</source>
        <translation>%1 (限界の最大値)</translation>
    </message>
    <message>
        <source>%1, as for every base level above %2</source>
        <translation>%1 (基本レベルが %2 を超える場合に共通)</translation>
    </message>
    <message>
        <source>In the game an animal drinks no potions.</source>
        <translation>ゲームでは、動物は薬を飲みません。</translation>
    </message>
    <message>
        <source>In the game the mindless drink no potions.</source>
        <translation>ゲームでは、知性のないものは薬を飲みません。</translation>
    </message>
    <message>
        <source>In the game the handless drink no potions.</source>
        <translation>ゲームでは、手のないものは薬を飲みません。</translation>
    </message>
    <message>
        <source>In the game only meat eaters eat wraiths.</source>
        <translation>ゲームでは、肉を食べるものだけがレイスを食べます。</translation>
    </message>
    <message>
        <source>Jelly only works on a species with a next form by magic, such as 5.0.0&apos;s killer bee.</source>
        <translation>ゼリーが効くのは、5.0.0 の killer bee のように、魔法による次の形態がある種族だけです。</translation>
    </message>
    <message>
        <source>In this game jelly makes nothing grow.</source>
        <translation>このゲームでは、ゼリーで成長するものはいません。</translation>
    </message>
    <message>
        <source>In this game a vampire refuses a wraith corpse, which has no blood.</source>
        <translation>このゲームでは、吸血鬼は血のないレイスの死体を食べません。</translation>
    </message>
    <message>
        <source>A victim of level 0 always counts as a roll of 1.</source>
        <translation>レベル 0 の相手は常に出目 1 と数えます。</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides (the victim&apos;s level plus 1).</source>
        <translation>%2 面のサイコロ(相手のレベル + 1)で %1 が出ました。</translation>
    </message>
    <message>
        <source>It heals %1 HP (a second roll, from 0 to %2).</source>
        <translation>%1 HP 回復します(0 から %2 の二回目の出目)。</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides: max HP %3 → %4.</source>
        <translation>%2 面のサイコロで %1: 最大 HP %3 → %4。</translation>
    </message>
    <message>
        <source>Rolls %1 and %3, on dice of %2 and %4 sides: max HP %5 → %6.</source>
        <translation>%2 面と %4 面のサイコロで %1 と %3: 最大 HP %5 → %6。</translation>
    </message>
    <message>
        <source>That species is wiped out (genocided), so it dies and leaves no corpse.</source>
        <translation>その種族は根絶されているため、死体を残さずに死にます。</translation>
    </message>
    <message>
        <source>%1, one and a half times its base level of %2</source>
        <translation>%1(基本レベル %2 の 1.5 倍)</translation>
    </message>
    <message>
        <source>%1, one and a half times its base level of %2, rounded down</source>
        <translation>%1(基本レベル %2 の 1.5 倍、切り捨て)</translation>
    </message>
    <message>
        <source>%1, its base level of %2 times %3</source>
        <translation>%1(基本レベル %2 の %3 倍)</translation>
    </message>
    <message>
        <source>A gain of 1 HP raises only the maximum.</source>
        <translation>1 HP の増加では最大値だけが上がります。</translation>
    </message>
    <message>
        <source>One that is not tame takes its next form at any level: it becomes %1.</source>
        <translation>ペットでなければレベルによらず次の形態になります: %1になります。</translation>
    </message>
    <message>
        <source>It is not tame, so any kill is enough for a level.</source>
        <translation>ペットではないので、どの撃破でもレベルが上がります。</translation>
    </message>
    <message>
        <source>Grownups follows maximum HP only up to %1, so it stays there.</source>
        <translation>Grownups は最大HPを%1までしか追わないので、そこで止まります。</translation>
    </message>
    <message>
        <source>This species never grows.</source>
        <translation>この種族は成長しません。</translation>
    </message>
    <message>
        <source>Nothing changes a monster above level %1.</source>
        <translation>レベル%1を超えたモンスターは変化しません。</translation>
    </message>
    <message>
        <source>Its max HP of %1 is more than one hit die (%3) below the threshold of %2, so any kill counts.</source>
        <translation>最大HP %1 はしきい値 %2 よりヒットダイス1個分（%3）以上低いので、どの撃破も数えられます。</translation>
    </message>
    <message>
        <source>The victim&apos;s level %1, plus the Healer&apos;s bonus of %2,</source>
        <translation>相手のレベル%1と薬師のボーナス%2の合計</translation>
    </message>
    <message>
        <source>The victim&apos;s level %1</source>
        <translation>相手のレベル%1</translation>
    </message>
    <message>
        <source>%1 is high enough for its own level %2, whatever the dice: the kill counts.</source>
        <translation>%1は、出目によらず自分のレベル%2に十分です。撃破は数えられます。</translation>
    </message>
    <message>
        <source>%1 is too low for its own level %2, whatever the dice: the kill does not count.</source>
        <translation>%1は、出目によらず自分のレベル%2に足りません。撃破は数えられません。</translation>
    </message>
    <message>
        <source>%1 and a roll of %2 on two dice of %3 sides make %4. That is above its own level %5: the kill counts.</source>
        <translation>%1に%3面ダイス2個の出目%2を足すと%4です。自分のレベル%5を超えるので、撃破は数えられます。</translation>
    </message>
    <message>
        <source>%1 and a roll of %2 on two dice of %3 sides make %4. That is not above its own level %5: the kill does not count.</source>
        <translation>%1に%3面ダイス2個の出目%2を足すと%4です。自分のレベル%5を超えないので、撃破は数えられません。</translation>
    </message>
    <message>
        <source>It gains %1 HP: max HP %2 → %3.</source>
        <translation>HPが%1増えます: 最大HP %2 → %3。</translation>
    </message>
    <message>
        <source>Beast Mastery raises the gain to %1 HP: max HP %2 → %3.</source>
        <translation>調教の技能で増加が%1になります: 最大HP %2 → %3。</translation>
    </message>
    <message>
        <source>With a hit die of %4 sides it gains %1 HP: max HP %2 → %3.</source>
        <translation>ヒットダイスが%4面なのでHPが%1増えます: 最大HP %2 → %3。</translation>
    </message>
    <message>
        <source>The threshold is %1.</source>
        <translation>しきい値は%1です。</translation>
    </message>
    <message>
        <source>The level that is refused costs it 1 HP: max HP %1.</source>
        <translation>上がれなかったレベルの分、HPが1減ります: 最大HP %1。</translation>
    </message>
    <message>
        <source>A victim of level %1 is too weak to give more than 1.</source>
        <translation>レベル%1の相手は弱いので、1しか得られません。</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides (the victim&apos;s level %3 less its own).</source>
        <translation>%2面ダイス（相手のレベル%3から自分のレベルを引いた数）で%1が出ます。</translation>
    </message>
    <message>
        <source>First credit. %1</source>
        <translation>1回目。%1</translation>
    </message>
    <message>
        <source>Second credit. %1</source>
        <translation>2回目。%1</translation>
    </message>
    <message>
        <source>Magic gives the step of its par, with no dice: max HP %1 → %2.</source>
        <translation>魔法はダイスなしで基準値の1段分を与えます: 最大HP %1 → %2。</translation>
    </message>
    <message>
        <source>Its limit is %1, so it gains no level.</source>
        <translation>限界は%1なので、レベルは上がりません。</translation>
    </message>
    <message>
        <source>Max HP %1 → %2, of at most %3.</source>
        <translation>最大HP %1 → %2（%3まで）。</translation>
    </message>
    <message>
        <source>Kills and magic raise its max HP only up to %1.</source>
        <translation>撃破や魔法で増える最大HPは%1までです。</translation>
    </message>
    <message>
        <source>Its max HP is past the threshold, so only a much larger roll would raise it.</source>
        <translation>最大HPはしきい値を超えているので、ずっと大きな出目でなければ増えません。</translation>
    </message>
    <message>
        <source>The new form has another par, and it keeps its surplus over that: max HP %1 → %2.</source>
        <translation>新しい形態は基準値が違い、超過分は引き継がれます: 最大HP %1 → %2。</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 (from a golem&apos;s fixed HP of %4)</source>
        <translation>%1 × %2 = %3（ゴーレムの固定HP %4 から）</translation>
    </message>
    <message>
        <source>%4 + %1 × %2 = %3</source>
        <translation>%4 + %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 (a tenth above its fixed HP of %2)</source>
        <translation>%1（固定HP %2 の1割増し）</translation>
    </message>
    <message>
        <source>%3 (%1 × %2, times its HP scale)</source>
        <translation>%3（%1 × %2 にHP倍率を掛けた値）</translation>
    </message>
    <message>
        <source>%1: the Healer&apos;s bonus of %2 on top of %3</source>
        <translation>%1: %3に薬師のボーナス%2を加えた値</translation>
    </message>
    <message>
        <source>%1, which the game sets for this species</source>
        <translation>%1（ゲームがこの種族に定めた値）</translation>
    </message>
    <message>
        <source>%1, by the hero&apos;s Insight</source>
        <translation>%1（主人公の啓蒙による）</translation>
    </message>
    <message>
        <source>%1, its own base level</source>
        <translation>%1（自身の基本レベル）</translation>
    </message>
    <message>
        <source>%1, the highest that magic gives</source>
        <translation>%1（魔法で届く最高値）</translation>
    </message>
    <message>
        <source>%1 (to reach its par of %3 plus %2)</source>
        <translation>%1（基準値%3＋%2に届くため）</translation>
    </message>
    <message>
        <source>At level 0 it has no level to lose, so it dies.</source>
        <translation>レベル0では失うレベルがないので、死にます。</translation>
    </message>
    <message>
        <source>The drain takes 2d6 HP, which is all that it has.</source>
        <translation>2d6 のHPを吸い取られ、HPが尽きました。</translation>
    </message>
    <message>
        <source>Level %1 → %2, and 2d6 from its HP: max HP %3 → %4. It never shrinks back to an earlier form.</source>
        <translation>レベル %1 → %2、HPは 2d6 減ります: 最大HP %3 → %4。前の形態に戻ることはありません。</translation>
    </message>
    <message>
        <source>Its kind cannot be drained, so nothing changes.</source>
        <translation>この種族はレベルを吸い取られないので、何も変わりません。</translation>
    </message>
    <message>
        <source>This is not modelled for %1, so it changes nothing here.</source>
        <translation>%1 では対応していないため、ここでは何も変わりません。</translation>
    </message>
</context>
<context>
    <name>ReportTables</name>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>適用ルール</translation>
    </message>
    <message>
        <source>Grows up at</source>
        <translation>成長レベル</translation>
    </message>
    <message>
        <source>Final form</source>
        <translation>最終形態</translation>
    </message>
    <message>
        <source>Mean kills</source>
        <translation>平均撃破数</translation>
    </message>
    <message>
        <source>Form by wraiths</source>
        <translation>レイスでの形態</translation>
    </message>
    <message>
        <source>Form by potions</source>
        <translation>薬での形態</translation>
    </message>
    <message>
        <source>Grows into</source>
        <translation>成長先</translation>
    </message>
    <message>
        <source>At level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時期</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>if female</source>
        <translation>雌の場合</translation>
    </message>
    <message>
        <source>by magic</source>
        <translation>魔法で</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>基本レベル</translation>
    </message>
    <message>
        <source>HP at the cap</source>
        <translation>上限でのHP</translation>
    </message>
    <message>
        <source>Eats wraiths</source>
        <translation>レイスを食べる</translation>
    </message>
    <message>
        <source>Drinks potions</source>
        <translation>薬を飲む</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>最初の形態</translation>
    </message>
    <message>
        <source>All forms</source>
        <translation>すべての形態</translation>
    </message>
    <message>
        <source>Likely pet</source>
        <translation>ペット向き</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>最初のレベル</translation>
    </message>
    <message>
        <source>Mean kills are of level %1 victims, up to the cap.</source>
        <translation>平均撃破数は、レベル %1 の相手で上限に達するまでの数です。</translation>
    </message>
    <message>
        <source>For a typical monster.</source>
        <translation>典型的なモンスターの場合です。</translation>
    </message>
    <message>
        <source>For a typical monster of the first form.</source>
        <translation>最初の形態の典型的なモンスターの場合です。</translation>
    </message>
    <message>
        <source>There are no victims, so no mean kills.</source>
        <translation>相手がいないため、平均撃破数はありません。</translation>
    </message>
    <message>
        <source>Mean kills are of victims that average level %1, up to the cap.</source>
        <translation>平均撃破数は、平均レベル %1 の相手で上限に達するまでの数です。</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>1ターンのダメージ</translation>
    </message>
    <message>
        <source>Damage a turn is its average at the cap, without gear, against armor class %1.</source>
        <translation>1ターンのダメージは、上限レベル・装備なしでの、アーマークラス %1 に対する平均です。</translation>
    </message>
    <message>
        <source>Damage a turn is not modelled for this game.</source>
        <translation>このゲームの1ターンのダメージには対応していません。</translation>
    </message>
    <message>
        <source>Kills end at the cap. Wraith corpses and potions have limits of their own, which may be higher or lower.</source>
        <translation>撃破で上がるのは上限までです。レイスの死体と薬にはそれぞれの限界があり、上限より高いことも低いこともあります。</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>HP has a ceiling</source>
        <translation>HPに天井がある</translation>
    </message>
    <message>
        <source>Wraith corpses have a limit</source>
        <translation>レイスの死体に限界がある</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>A new form can change its sex</source>
        <translation>新しい形態で性別が変わることがある</translation>
    </message>
    <message>
        <source>HP from a magical gain</source>
        <translation>魔法での成長で増える HP</translation>
    </message>
    <message>
        <source>Royal jelly makes a queen bee</source>
        <translation>ロイヤルゼリーで queen bee になる</translation>
    </message>
    <message>
        <source>An unhurt pet attacks up to</source>
        <translation>無傷のペットが攻撃する相手の上限</translation>
    </message>
    <message>
        <source>its level + %1</source>
        <translation>自分のレベル + %1</translation>
    </message>
    <message>
        <source>Random monsters are drawn</source>
        <translation>ランダムなモンスターの選び方</translation>
    </message>
    <message>
        <source>by difficulty</source>
        <translation>難易度による</translation>
    </message>
    <message>
        <source>in its own way</source>
        <translation>独自の方法</translation>
    </message>
    <message>
        <source>Hit dice at birth</source>
        <translation>誕生時のヒットダイス</translation>
    </message>
    <message>
        <source>Adult dragons have their own HP rule</source>
        <translation>成体のドラゴンには独自の HP ルールがある</translation>
    </message>
    <message>
        <source>A Rider&apos;s extra HP</source>
        <translation>乗り手の追加HP</translation>
    </message>
    <message>
        <source>Extra HP of demon lords and princes</source>
        <translation>悪魔の君主と王子の追加HP</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>A player monster&apos;s level</source>
        <translation>プレイヤー型モンスターのレベル</translation>
    </message>
    <message>
        <source>like any other&apos;s</source>
        <translation>ほかと同じ</translation>
    </message>
    <message>
        <source>random, by hero and depth</source>
        <translation>主人公と階層に応じてランダム</translation>
    </message>
    <message>
        <source>near the hero&apos;s, with more HP</source>
        <translation>主人公に近く、HPは多め</translation>
    </message>
    <message>
        <source>A mummy wrapping fits</source>
        <translation>ミイラの包帯が合う体</translation>
    </message>
    <message>
        <source>humanoids, small to huge</source>
        <translation>小型から巨大までの人型</translation>
    </message>
    <message>
        <source>as a cloak does</source>
        <translation>クロークと同じ</translation>
    </message>
    <message>
        <source>Metal eaters pass bars</source>
        <translation>金属を食べるものは鉄格子を通れる</translation>
    </message>
    <message>
        <source>All clingers avoid holes</source>
        <translation>張り付くものはすべて穴を避ける</translation>
    </message>
    <message>
        <source>A polymorphed hero carries at least 1</source>
        <translation>変化中の主人公の運搬量は最低1</translation>
    </message>
    <message>
        <source>Plain and empty attacks give experience</source>
        <translation>通常攻撃と空の攻撃も経験値になる</translation>
    </message>
    <message>
        <source>Lethe</source>
        <translation>レテ</translation>
    </message>
    <message>
        <source>amnesia</source>
        <translation>記憶喪失</translation>
    </message>
    <message>
        <source>puddles</source>
        <translation>水たまり</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>any; from monsters too</source>
        <translation>何でも、モンスターからも</translation>
    </message>
    <message>
        <source>fire, cold, poison</source>
        <translation>火、冷気、毒</translation>
    </message>
    <message>
        <source>all it steals</source>
        <translation>盗んだものすべて</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>reverts</source>
        <translation>元に戻る</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>d%1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>%1で決定</translation>
    </message>
    <message>
        <source>part of a resistance</source>
        <translation>耐性は一部</translation>
    </message>
    <message>
        <source>%1 to %2, by size</source>
        <translation>大きさにより%1から%2</translation>
    </message>
    <message>
        <source>%1, and level × %2</source>
        <translation>%1 と レベル × %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1から%2</translation>
    </message>
    <message>
        <source>Light&apos;s damage to a gremlin</source>
        <translation>光によるグレムリンへのダメージ</translation>
    </message>
    <message>
        <source>A camera&apos;s damage to a gremlin</source>
        <translation>カメラによるグレムリンへのダメージ</translation>
    </message>
    <message>
        <source>Sunsword&apos;s light on a gremlin</source>
        <translation>グレムリンへの Sunsword の光</translation>
    </message>
    <message>
        <source>Other waters that divide it</source>
        <translation>分裂させるほかの水</translation>
    </message>
    <message>
        <source>When it steals</source>
        <translation>盗む時間帯</translation>
    </message>
    <message>
        <source>How it picks what to steal</source>
        <translation>盗むものの選び方</translation>
    </message>
    <message>
        <source>A robbed hero stuck as a clay golem</source>
        <translation>clay golem から戻れない主人公が盗まれると</translation>
    </message>
    <message>
        <source>The lowest roll at birth gets 1 more HP</source>
        <translation>誕生時の出目が最低なら HP +1</translation>
    </message>
    <message>
        <source>A big body of the right shape fits a diagonal gap</source>
        <translation>体形次第でサイズによらず斜めの隙間を通れる</translation>
    </message>
    <message>
        <source>Whatever walks through walls fits a diagonal gap</source>
        <translation>壁を抜けるものは斜めの隙間を通れる</translation>
    </message>
    <message>
        <source>A swallower must be as big as its prey</source>
        <translation>飲み込む側は相手以上の大きさが必要</translation>
    </message>
    <message>
        <source>A hero turned gremlin can divide at will</source>
        <translation>グレムリンになった主人公が自分から分裂できる</translation>
    </message>
    <message>
        <source>What a gremlin keeps of its theft</source>
        <translation>グレムリンが盗んで得るもの</translation>
    </message>
    <message>
        <source>unskilled</source>
        <translation>未熟</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>skilled</source>
        <translation>熟練</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>Insight 20</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>one credit a kill</source>
        <translation>撃破は1回分</translation>
    </message>
    <message>
        <source>not tame</source>
        <translation>野生</translation>
    </message>
    <message>
        <source>A kill gives</source>
        <translation>撃破で得るもの</translation>
    </message>
    <message>
        <source>a roll by the victim&apos;s level</source>
        <translation>相手のレベルに応じたダイス</translation>
    </message>
    <message>
        <source>a fixed gain, if the victim is worthy</source>
        <translation>手ごわい相手なら決まった量</translation>
    </message>
    <message>
        <source>two credits against a par</source>
        <translation>基準値に対する2回分</translation>
    </message>
    <message>
        <source>its hit die</source>
        <translation>ヒットダイス</translation>
    </message>
    <message>
        <source>the step of its par</source>
        <translation>基準値の1段分</translation>
    </message>
    <message>
        <source>%1, or any once it is grown</source>
        <translation>%1、育てば無制限</translation>
    </message>
    <message>
        <source>none; around its par</source>
        <translation>なし（基準値の前後）</translation>
    </message>
    <message>
        <source>on the Planes</source>
        <translation>精霊界で</translation>
    </message>
    <message>
        <source>Armor and loads</source>
        <translation>防具と荷物</translation>
    </message>
    <message>
        <source>as in NetHack</source>
        <translation>NetHack と同じ</translation>
    </message>
    <message>
        <source>by size and shape</source>
        <translation>サイズと形による</translation>
    </message>
    <message>
        <source>whoever wears armor</source>
        <translation>防具を着られる者すべて</translation>
    </message>
    <message>
        <source>Snakes slip out of armor</source>
        <translation>蛇は防具から抜け出す</translation>
    </message>
    <message>
        <source>Symbols that wear no armor</source>
        <translation>防具を着ないシンボル</translation>
    </message>
    <message>
        <source>Symbols that take a saddle</source>
        <translation>鞍を付けられるシンボル</translation>
    </message>
    <message>
        <source>The unsolid pass bars</source>
        <translation>実体のないものは鉄格子を通る</translation>
    </message>
    <message>
        <source>Attacks that get through bars</source>
        <translation>鉄格子を抜ける攻撃</translation>
    </message>
    <message>
        <source>Clones give less experience</source>
        <translation>分身の経験値は少ない</translation>
    </message>
    <message>
        <source>Clones drop nothing</source>
        <translation>分身は何も落とさない</translation>
    </message>
    <message>
        <source>Attack slots</source>
        <translation>攻撃の枠</translation>
    </message>
    <message>
        <source>More damage that is worth twice the level</source>
        <translation>レベルの2倍に数える他のダメージ</translation>
    </message>
    <message>
        <source>Armor class improves with the level</source>
        <translation>ACがレベルとともに良くなる</translation>
    </message>
    <message>
        <source>A polymorphed hero&apos;s carry limit, times</source>
        <translation>変身した主人公の運搬限界の倍率</translation>
    </message>
    <message>
        <source>swamps</source>
        <translation>沼</translation>
    </message>
    <message>
        <source>starlight</source>
        <translation>星明かり</translation>
    </message>
    <message>
        <source>more when near</source>
        <translation>近いほど大きい</translation>
    </message>
    <message>
        <source>only powers that wear off</source>
        <translation>期限付きの能力のみ</translation>
    </message>
    <message>
        <source>turns it to dust</source>
        <translation>塵になる</translation>
    </message>
</context>
<context>
    <name>RuleValues</name>
    <message>
        <source>it must be true or false</source>
        <translation>true か false でなければなりません</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>%1 のいずれかでなければなりません</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2, or &quot;none&quot;</source>
        <translation>%1～%2の整数か &quot;none&quot; でなければなりません</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation>%1～%2の整数でなければなりません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no rule of this game. Its rules are %2</source>
        <translation>「%1」はこのゲームのルールではありません。ルールは %2 です</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>HP for each level</source>
        <translation>1レベルあたりのHP</translation>
    </message>
    <message>
        <source>A monster gains a level when its maximum HP passes this times its level.</source>
        <translation>最大HPがこの値×レベルを超えると、レベルが上がります。</translation>
    </message>
    <message>
        <source>The same for an elemental at home</source>
        <translation>故郷にいる精霊の場合</translation>
    </message>
    <message>
        <source>It takes the place of the HP for each level, for an elemental on its own plane.</source>
        <translation>自分の精霊界にいる精霊では、1レベルあたりのHPの代わりに使います。</translation>
    </message>
    <message>
        <source>HP to pass at level 0</source>
        <translation>レベル0で超えるHP</translation>
    </message>
    <message>
        <source>A monster of level 0 gains a level when its maximum HP passes this.</source>
        <translation>レベル0のモンスターは、最大HPがこの値を超えるとレベルが上がります。</translation>
    </message>
    <message>
        <source>Sides of the dice for a victim&apos;s worth</source>
        <translation>相手の価値を決めるダイスの面数</translation>
    </message>
    <message>
        <source>A kill counts if the victim&apos;s level plus two such dice is above the monster&apos;s own level.</source>
        <translation>相手のレベルにこのダイス2個を足して自分のレベルを超えれば、撃破が数えられます。</translation>
    </message>
    <message>
        <source>Big monsters gain more a kill</source>
        <translation>大きいほど撃破で多く増える</translation>
    </message>
    <message>
        <source>A monster whose hit die has more than 10 sides gains 2 HP or more from a kill, in place of 1.</source>
        <translation>ヒットダイスが10面を超えるモンスターは、撃破で1ではなく2以上のHPを得ます。</translation>
    </message>
    <message>
        <source>Beast Mastery speeds up the weak</source>
        <translation>調教が弱い個体を助ける</translation>
    </message>
    <message>
        <source>The hero&apos;s skill multiplies the gain of a monster that is more than one hit die below its threshold.</source>
        <translation>しきい値よりヒットダイス1個分以上低いモンスターの増加を、主人公の技能が何倍かにします。</translation>
    </message>
    <message>
        <source>HP needed above par at level 0</source>
        <translation>レベル0で基準値より必要なHP</translation>
    </message>
    <message>
        <source>At every other level, the need is the step that par takes to the next.</source>
        <translation>他のレベルでは、基準値が次のレベルまでに増える分が必要です。</translation>
    </message>
    <message>
        <source>Par&apos;s pace at early levels</source>
        <translation>序盤の基準値の伸び</translation>
    </message>
    <message>
        <source>Par is the HP that a species is expected to have. Each early level adds its rate times half of this.</source>
        <translation>基準値とは、その種族に期待されるHPです。序盤の各レベルで、伸び率×この値の半分が加わります。</translation>
    </message>
    <message>
        <source>Par&apos;s pace at middle levels</source>
        <translation>中盤の基準値の伸び</translation>
    </message>
    <message>
        <source>Each middle level adds the species&apos; rate times half of this to par. A late level adds half the rate.</source>
        <translation>中盤の各レベルで、伸び率×この値の半分が基準値に加わります。終盤は伸び率の半分です。</translation>
    </message>
    <message>
        <source>First middle level</source>
        <translation>中盤の最初のレベル</translation>
    </message>
    <message>
        <source>From this level on, par rises at the middle pace.</source>
        <translation>このレベルから、基準値は中盤の速さで伸びます。</translation>
    </message>
    <message>
        <source>First late level</source>
        <translation>終盤の最初のレベル</translation>
    </message>
    <message>
        <source>From this level on, par rises at its slowest.</source>
        <translation>このレベルから、基準値の伸びは最も遅くなります。</translation>
    </message>
    <message>
        <source>The untamed grow on every kill</source>
        <translation>野生は撃破のたびに育つ</translation>
    </message>
    <message>
        <source>A monster that is not tame gains a level from every kill, and its next form with every level.</source>
        <translation>ペットでないモンスターは撃破のたびにレベルが上がり、レベルが上がるたびに次の形態になります。</translation>
    </message>
    <message>
        <source>Cap, in percent of the base level</source>
        <translation>上限（基本レベルの%）</translation>
    </message>
    <message>
        <source>Kills raise a form up to this share of its base level.</source>
        <translation>撃破で、基本レベルのこの割合まで上がります。</translation>
    </message>
    <message>
        <source>Lowest cap</source>
        <translation>上限の最低値</translation>
    </message>
    <message>
        <source>A cap below this is raised to it.</source>
        <translation>これより低い上限は、この値に引き上げます。</translation>
    </message>
    <message>
        <source>Highest cap</source>
        <translation>上限の最高値</translation>
    </message>
    <message>
        <source>A cap above this is lowered to it. Newborns are no higher either.</source>
        <translation>これより高い上限は、この値に下げます。生まれたての個体もこれを超えません。</translation>
    </message>
    <message>
        <source>Cap of player monsters</source>
        <translation>プレイヤーモンスターの上限</translation>
    </message>
    <message>
        <source>Monsters with a hero&apos;s role, such as a valkyrie, have this cap whatever their base level.</source>
        <translation>ワルキューレなど主人公の職業を持つモンスターは、基本レベルによらずこの上限です。</translation>
    </message>
    <message>
        <source>Last level that still grows</source>
        <translation>成長できる最後のレベル</translation>
    </message>
    <message>
        <source>Neither kills nor magic change a monster that is above this level.</source>
        <translation>このレベルを超えたモンスターは、撃破でも魔法でも変化しません。</translation>
    </message>
    <message>
        <source>HP at the cap, in percent of par</source>
        <translation>上限でのHP（基準値の%）</translation>
    </message>
    <message>
        <source>At its cap a monster gains HP only up to this share of a par that is worked out with its species&apos; ceiling rate.</source>
        <translation>上限に達したモンスターのHPは、種族の天井用の伸び率で求めた基準値のこの割合までしか増えません。</translation>
    </message>
    <message>
        <source>Ceiling on maximum HP</source>
        <translation>最大HPの天井</translation>
    </message>
    <message>
        <source>Each level-up cuts maximum HP down to this.</source>
        <translation>レベルが上がるたびに、最大HPをこの値まで切り下げます。</translation>
    </message>
    <message>
        <source>Unique monsters have no ceiling</source>
        <translation>ユニークには天井がない</translation>
    </message>
    <message>
        <source>The ceiling does not cut the HP of a monster of which there is only one.</source>
        <translation>1体しかいないモンスターのHPは、天井で切り下げません。</translation>
    </message>
    <message>
        <source>A new form can change its sex</source>
        <translation>新しい形態で性別が変わる</translation>
    </message>
    <message>
        <source>A form that is always male or always female gives the monster that sex.</source>
        <translation>常に雄または常に雌の形態になると、その性別になります。</translation>
    </message>
    <message>
        <source>Some forms need the right sex</source>
        <translation>性別が必要な形態がある</translation>
    </message>
    <message>
        <source>A female cannot grow into a form that is always male, nor a male into one that is always female.</source>
        <translation>雌は常に雄の形態になれず、雄は常に雌の形態になれません。</translation>
    </message>
    <message>
        <source>Levels above its own that a pet attacks</source>
        <translation>ペットが挑む格上のレベル差</translation>
    </message>
    <message>
        <source>An unhurt pet leaves stronger monsters alone.</source>
        <translation>無傷のペットは、これより強いモンスターに手を出しません。</translation>
    </message>
    <message>
        <source>Sides of the magic die</source>
        <translation>魔法のダイスの面数</translation>
    </message>
    <message>
        <source>A potion of gain level or a wraith corpse gives a level, and one roll of this die in HP.</source>
        <translation>レベルアップの薬やレイスの死体で、レベルが1上がり、このダイス1個分のHPを得ます。</translation>
    </message>
    <message>
        <source>Sides of a second magic die</source>
        <translation>2個目の魔法のダイスの面数</translation>
    </message>
    <message>
        <source>Its roll is added to the first. With 0 there is none.</source>
        <translation>出目を1個目に足します。0なら振りません。</translation>
    </message>
    <message>
        <source>Highest level by magic</source>
        <translation>魔法で届く最高レベル</translation>
    </message>
    <message>
        <source>Potions and wraith corpses give no level above this.</source>
        <translation>薬やレイスの死体では、これを超えません。</translation>
    </message>
    <message>
        <source>Wraith limit, above the base level</source>
        <translation>レイスの限界（基本レベル＋）</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses until it is this far above its base level.</source>
        <translation>ペットは、基本レベルをこれだけ上回るまでレイスの死体で育ちます。</translation>
    </message>
    <message>
        <source>Royal jelly makes a queen bee</source>
        <translation>ロイヤルゼリーで女王蜂になる</translation>
    </message>
    <message>
        <source>Royal jelly gives a species the form that it can take only by magic.</source>
        <translation>ロイヤルゼリーで、魔法でしかなれない形態になります。</translation>
    </message>
    <message>
        <source>Thrown potions work on anyone</source>
        <translation>投げた薬は誰にでも効く</translation>
    </message>
    <message>
        <source>So even an animal, which drinks none, can gain levels from potions.</source>
        <translation>薬を飲まない動物でも、薬でレベルが上がります。</translation>
    </message>
    <message>
        <source>The hero&apos;s level raises newborns</source>
        <translation>主人公のレベルが誕生に影響</translation>
    </message>
    <message>
        <source>A newborn gets a level for each 4 by which the hero&apos;s level is above its base level.</source>
        <translation>主人公のレベルが基本レベルを4上回るごとに、生まれる個体のレベルが1上がります。</translation>
    </message>
    <message>
        <source>Sides of the die at level 0</source>
        <translation>レベル0のダイスの面数</translation>
    </message>
    <message>
        <source>A newborn of level 0 rolls this one die for its HP.</source>
        <translation>レベル0で生まれる個体は、このダイス1個でHPを決めます。</translation>
    </message>
    <message>
        <source>Sides of an extra die at birth</source>
        <translation>誕生時の追加ダイスの面数</translation>
    </message>
    <message>
        <source>Its roll, times the level, is added to the HP of a newborn. With 0 there is none.</source>
        <translation>出目×レベルを、生まれる個体のHPに足します。0なら振りません。</translation>
    </message>
    <message>
        <source>The lowest roll gets 1 more HP</source>
        <translation>最低の出目ならHP +1</translation>
    </message>
    <message>
        <source>A newborn whose dice all show 1 gets one more HP.</source>
        <translation>ダイスがすべて1だった個体は、HPが1増えます。</translation>
    </message>
    <message>
        <source>An elemental&apos;s HP at home, times</source>
        <translation>故郷にいる精霊のHP倍率</translation>
    </message>
    <message>
        <source>On its own plane an elemental has this many times the HP.</source>
        <translation>自分の精霊界では、精霊のHPがこの倍数になります。</translation>
    </message>
    <message>
        <source>A Rider&apos;s dice</source>
        <translation>乗り手のダイスの数</translation>
    </message>
    <message>
        <source>Death, Famine and Pestilence are born with this many dice of 8 sides, whatever their level.</source>
        <translation>Death、Famine、Pestilence は、レベルによらずこの数の8面ダイスで生まれます。</translation>
    </message>
    <message>
        <source>A Rider&apos;s extra HP</source>
        <translation>乗り手の追加HP</translation>
    </message>
    <message>
        <source>It is added to the dice of Death, Famine and Pestilence.</source>
        <translation>Death、Famine、Pestilence のダイスに足します。</translation>
    </message>
    <message>
        <source>A demon lord&apos;s extra HP</source>
        <translation>悪魔の君主の追加HP</translation>
    </message>
    <message>
        <source>For one whose base level stands for its HP. Each 4 are a level at birth too.</source>
        <translation>基本レベルがHPを表すものに使います。4ごとに誕生時のレベルも1上がります。</translation>
    </message>
    <message>
        <source>A demon prince&apos;s extra HP</source>
        <translation>悪魔の王子の追加HP</translation>
    </message>
    <message>
        <source>A quest leader&apos;s HP</source>
        <translation>クエストリーダーのHP</translation>
    </message>
    <message>
        <source>A die of 30 sides is added to it. With 0, a leader is born like any other monster.</source>
        <translation>30面ダイス1個を足します。0なら他のモンスターと同じように生まれます。</translation>
    </message>
    <message>
        <source>Healer&apos;s bonus</source>
        <translation>薬師のボーナス</translation>
    </message>
    <message>
        <source>For a Healer&apos;s pets: 1, 2 or 5 for basic, skilled or expert Beast Mastery (doubled by wielding Clarent), and as much again for healing spells. It raises the cap, and makes weaker victims count.</source>
        <translation>薬師のペットに適用されます。調教が入門、熟練、達人で1、2、5（Clarent を持つと2倍）、治癒の呪文でも同じだけ加わります。上限が上がり、弱い相手も数えられます。</translation>
    </message>
    <message>
        <source>Beast Mastery</source>
        <translation>調教</translation>
    </message>
    <message>
        <source>The hero&apos;s skill. It multiplies the gain of a monster that is far below its threshold by 1 to 4.</source>
        <translation>主人公の技能です。しきい値よりずっと低いモンスターの増加を1～4倍にします。</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>啓蒙</translation>
    </message>
    <message>
        <source>The hero&apos;s Insight. For a few species it is the cap, kept within 5 and 45.</source>
        <translation>主人公の啓蒙です。一部の種族では、5～45の範囲でこれが上限になります。</translation>
    </message>
    <message>
        <source>Kills give one credit, not two</source>
        <translation>撃破は2回分でなく1回分</translation>
    </message>
    <message>
        <source>So it is with missiles, rays and wands, and with blows of fire, cold, shock, sleep, acid or poison.</source>
        <translation>飛び道具、光線、杖や、火炎、冷気、電撃、睡眠、酸、毒の打撃で倒した場合です。</translation>
    </message>
    <message>
        <source>No monster is a pet</source>
        <translation>すべて野生とする</translation>
    </message>
    <message>
        <source>The map, the tables and new examples are then of monsters that are not tame.</source>
        <translation>マップ、表、新しい例が、ペットでないモンスターのものになります。</translation>
    </message>
    <message>
        <source>Hit die, if %1</source>
        <translation>ヒットダイス（%1）</translation>
    </message>
    <message>
        <source>The sides of the die that a newborn of this size rolls for each of its levels.</source>
        <translation>このサイズで生まれる個体が、レベルごとに振るダイスの面数です。</translation>
    </message>
    <message>
        <source>Extra sides, if %1</source>
        <translation>追加の面数（%1）</translation>
    </message>
    <message>
        <source>Each newborn&apos;s hit die has up to this many more sides, by chance.</source>
        <translation>生まれる個体ごとに、ヒットダイスの面数がランダムに最大この数だけ増えます。</translation>
    </message>
    <message>
        <source>Gaining a level</source>
        <translation>レベルアップ</translation>
    </message>
    <message>
        <source>Where growth stops</source>
        <translation>成長が止まる所</translation>
    </message>
    <message>
        <source>Potions and wraiths</source>
        <translation>薬とレイス</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>ヒットダイス</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>誕生</translation>
    </message>
    <message>
        <source>The hero and the fights</source>
        <translation>主人公と戦い方</translation>
    </message>
</context>
<context>
    <name>RulesTab</name>
    <message>
        <source>Save as a variant…</source>
        <translation>バリアントとして保存…</translation>
    </message>
    <message>
        <source>Give your changes to rules and species a name and a file. They then stand among the games.</source>
        <translation>ルールと種族の変更に名前を付けてファイルに保存します。ゲームの一覧に並びます。</translation>
    </message>
    <message>
        <source>Take this variant off the list of games</source>
        <translation>このバリアントをゲームの一覧から外す</translation>
    </message>
    <message>
        <source>Not modelled in this game</source>
        <translation>このゲームで未対応の点</translation>
    </message>
</context>
<context>
    <name>RunningMeanPlot</name>
    <message>
        <source>where it is about 19 times in 20</source>
        <translation>20回中約19回はこの範囲</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>試行数</translation>
    </message>
    <message>
        <source>Average kills</source>
        <translation>平均撃破数</translation>
    </message>
    <message>
        <source>Exact average</source>
        <translation>厳密な平均</translation>
    </message>
    <message>
        <source>Likely error at most</source>
        <translation>見込まれる最大誤差</translation>
    </message>
    <message>
        <source>The average settles down</source>
        <translation>平均が落ち着く</translation>
    </message>
    <message numerus="yes">
        <source>The average after %Ln runs</source>
        <translation>
            <numerusform>%Ln回の試行後の平均</numerusform>
        </translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>厳密値: %1</translation>
    </message>
    <message>
        <source>simulated: %1</source>
        <translation>シミュレーション: %1</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln runs</source>
        <translation>
            <numerusform>%Ln回の試行後</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>平均: %1</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1に書き込めませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1を読み込めませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MB, which is the limit.</source>
        <translation>%1は上限の16 MBを超えています。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>slide %1</source>
        <translation>スライド%1</translation>
    </message>
    <message>
        <source>This is not a Grownups scenario.</source>
        <translation>これはGrownupsのシナリオではありません。</translation>
    </message>
    <message>
        <source>It was made by a newer version (%1, format %2). This one reads formats up to %3.</source>
        <translation>新しいバージョン（%1、形式%2）で作成されています。このバージョンで読めるのは形式%3までです。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>The scenario would take more than 16 MB, which is the limit. Remove some monsters or species, or slides that have other ones than the slide before.</source>
        <translation>シナリオが上限の16 MBを超えます。モンスターか種族を減らすか、それらが直前のスライドと異なるスライドを減らしてください。</translation>
    </message>
</context>
<context>
    <name>Sex</name>
    <message>
        <source>male</source>
        <translation>オス</translation>
    </message>
    <message>
        <source>female</source>
        <translation>メス</translation>
    </message>
</context>
<context>
    <name>ShareCode</name>
    <message>
        <source>The code is cut short or damaged. Copy all of it, up to its full stop.</source>
        <translation>コードが途中で切れているか、壊れています。最後のピリオドまですべてコピーしてください。</translation>
    </message>
    <message>
        <source>The code unpacks to more than 16 MB, which is the limit.</source>
        <translation>コードを展開すると上限の16 MBを超えます。</translation>
    </message>
    <message>
        <source>There is no code here. One begins with &quot;grownups:&quot;.</source>
        <translation>コードがありません。コードは「grownups:」で始まります。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>line %1: a quotation mark is out of place. Inside a quoted cell, write it twice.</source>
        <translation>%1行目: 引用符の位置が正しくありません。引用符で囲んだセルの中では2つ重ねてください。</translation>
    </message>
    <message>
        <source>It has more than %1 rows, which is the limit.</source>
        <translation>上限の%1行を超えています。</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed.</source>
        <translation>%1行目: 引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>line %1 has more than %2 cells, which is the limit.</source>
        <translation>%1行目のセルが上限の%2個を超えています。</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>tiny</source>
        <translation>極小</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小型</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中型</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>huge</source>
        <translation>巨大</translation>
    </message>
    <message>
        <source>gigantic</source>
        <translation>超巨大</translation>
    </message>
</context>
<context>
    <name>SlideFields</name>
    <message>
        <source>Sides of the die</source>
        <translation>ダイスの面数</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>ダイスを振る</translation>
    </message>
    <message>
        <source>Try the roll, and tally it</source>
        <translation>試しに振って集計する</translation>
    </message>
    <message>
        <source>Simulate runs</source>
        <translation>試行をシミュレート</translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Its level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Its maximum HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Its size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>The victim&apos;s level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>The sides of the die</source>
        <translation>ダイスの面数</translation>
    </message>
    <message>
        <source>What it becomes</source>
        <translation>何に成長するか</translation>
    </message>
    <message>
        <source>Its cap, explained</source>
        <translation>上限とその説明</translation>
    </message>
    <message>
        <source>The forecast, as a sentence</source>
        <translation>予測の文</translation>
    </message>
    <message>
        <source>Fewest kills to the target</source>
        <translation>目標までの最少撃破数</translation>
    </message>
    <message>
        <source>Most kills to the target</source>
        <translation>目標までの最多撃破数</translation>
    </message>
    <message>
        <source>The chosen number of kills</source>
        <translation>選んだ撃破数</translation>
    </message>
    <message>
        <source>The chance of the target by then</source>
        <translation>それまでに目標に届く確率</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>運べる重さ</translation>
    </message>
    <message>
        <source>Whether it can wear a suit</source>
        <translation>鎧を着られるか</translation>
    </message>
    <message>
        <source>Whether it fits through a gap</source>
        <translation>すき間を通れるか</translation>
    </message>
    <message>
        <source>The first gremlin&apos;s HP</source>
        <translation>最初のグレムリンのHP</translation>
    </message>
    <message>
        <source>The most that a floor holds</source>
        <translation>1フロアに入る最大数</translation>
    </message>
    <message>
        <source>The colony&apos;s turn</source>
        <translation>群れのターン</translation>
    </message>
    <message>
        <source>The odds of a theft, as a sentence</source>
        <translation>盗みの確率の文</translation>
    </message>
    <message>
        <source>%1 to %2 HP</source>
        <extracomment>%1 is the chance of going to %2 HP.</extracomment>
        <translation>HP %2へ%1</translation>
    </message>
    <message>
        <source>Average kills to the target</source>
        <translation>目標までの平均撃破数</translation>
    </message>
    <message>
        <source>The same with twice the sides</source>
        <translation>同じ値（面数が2倍のとき）</translation>
    </message>
    <message>
        <source>The same, as a fraction if it is a simple one</source>
        <translation>同じ値（簡単な分数なら分数で）</translation>
    </message>
    <message>
        <source>The chance that it takes more kills</source>
        <translation>さらに撃破が必要な確率</translation>
    </message>
    <message>
        <source>How many runs were simulated</source>
        <translation>シミュレーションの試行数</translation>
    </message>
    <message>
        <source>Their average kills</source>
        <translation>その平均撃破数</translation>
    </message>
    <message>
        <source>Its row of the matrix, in words</source>
        <translation>行列のその行（文章）</translation>
    </message>
    <message>
        <source>The gremlins alive at that turn</source>
        <translation>そのターンに生きているグレムリンの数</translation>
    </message>
    <message>
        <source>All their HP together</source>
        <translation>そのHPの合計</translation>
    </message>
    <message>
        <source>The average number at that turn</source>
        <translation>そのターンの平均個体数</translation>
    </message>
    <message>
        <source>The share of turns in water</source>
        <translation>水中にいるターンの割合</translation>
    </message>
    <message>
        <source>The chance of dividing in a turn</source>
        <translation>1ターンに分裂する確率</translation>
    </message>
    <message>
        <source>One more than that chance</source>
        <translation>その確率に1を足した値</translation>
    </message>
    <message>
        <source>The chance of a kill in a turn, in percent</source>
        <translation>1ターンに撃破する確率（%）</translation>
    </message>
    <message>
        <source>Its HP</source>
        <translation>そのHP</translation>
    </message>
    <message>
        <source>The rule of its event</source>
        <translation>そのイベントのルール</translation>
    </message>
    <message>
        <source>How often its event was rolled</source>
        <translation>そのイベントを振った回数</translation>
    </message>
    <message>
        <source>The hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The number of hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>The die showed %1.</source>
        <translation>%1の目が出ました。</translation>
    </message>
    <message>
        <source>It died growing up.</source>
        <translation>成長するときに死にました。</translation>
    </message>
    <message>
        <source>Its HP stayed at %1.</source>
        <translation>HPは%1のままです。</translation>
    </message>
    <message>
        <source>Its HP went from %1 to %2, and the rest was lost.</source>
        <translation>HPは%1から%2になり、残りはむだになりました。</translation>
    </message>
    <message>
        <source>Its HP went from %1 to %2.</source>
        <translation>HPは%1から%2になりました。</translation>
    </message>
    <message>
        <source>That brought level %1.</source>
        <translation>これでレベル%1です。</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>その種族</translation>
    </message>
    <message>
        <source>The HP that it has to pass</source>
        <translation>超える必要のあるHP</translation>
    </message>
    <message>
        <source>The same, worked out</source>
        <translation>同じ値とその計算</translation>
    </message>
    <message>
        <source>The threshold&apos;s HP for each level</source>
        <translation>1レベルあたりのしきい値のHP</translation>
    </message>
    <message>
        <source>Its base level</source>
        <translation>その基本レベル</translation>
    </message>
    <message>
        <source>Its cap</source>
        <translation>その上限</translation>
    </message>
    <message>
        <source>The sides that bring a level</source>
        <translation>レベルが上がる面の数</translation>
    </message>
    <message>
        <source>The chance of a level</source>
        <translation>レベルが上がる確率</translation>
    </message>
    <message>
        <source>The chance of no level</source>
        <translation>レベルが上がらない確率</translation>
    </message>
    <message>
        <source>The next event&apos;s chances, as a sentence</source>
        <translation>次のイベントの確率（文章）</translation>
    </message>
    <message>
        <source>How many events have been played</source>
        <translation>実行したイベントの数</translation>
    </message>
    <message>
        <source>What the last roll did, as a sentence</source>
        <translation>直前の出目の結果（文章）</translation>
    </message>
    <message>
        <source>How many tries there were</source>
        <translation>試した回数</translation>
    </message>
    <message>
        <source>The tries that brought a level</source>
        <translation>レベルが上がった回数</translation>
    </message>
    <message>
        <source>Its own weight</source>
        <translation>体重</translation>
    </message>
    <message>
        <source>The same, explained</source>
        <translation>同じ値とその説明</translation>
    </message>
    <message>
        <source>The chosen load</source>
        <translation>選んだ荷物の重さ</translation>
    </message>
    <message>
        <source>The species in the graph of loads</source>
        <translation>運べる重さのグラフにある種族の数</translation>
    </message>
    <message>
        <source>Those that can carry the load</source>
        <translation>そのうち荷物を運べる数</translation>
    </message>
    <message>
        <source>The monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Its body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>The colony</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>グレムリン1体</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>盗み</translation>
    </message>
    <message>
        <source>The paths to the chain&apos;s end in up to two kills, as a sum</source>
        <translation>2回以内で連鎖の終わりに着く道（和の式）</translation>
    </message>
    <message>
        <source>Its HP at the start</source>
        <translation>最初のHP</translation>
    </message>
    <message>
        <source>How many kills were seen</source>
        <translation>見た撃破の回数</translation>
    </message>
    <message>
        <source>The chance that it still has its first form</source>
        <translation>まだ最初の形態である確率</translation>
    </message>
    <message>
        <source>The chance that the last entry had beforehand</source>
        <translation>最後の記録の事前の確率</translation>
    </message>
    <message>
        <source>The most HP that it may have</source>
        <translation>ありうる最大のHP</translation>
    </message>
    <message>
        <source>The chance of those HP</source>
        <translation>そのHPである確率</translation>
    </message>
    <message>
        <source>The same before the last entry</source>
        <translation>最後の記録の前の同じ確率</translation>
    </message>
    <message>
        <source>Its average HP</source>
        <translation>HPの平均</translation>
    </message>
    <message>
        <source>Its average HP before the last entry</source>
        <translation>最後の記録の前のHPの平均</translation>
    </message>
    <message>
        <source>Average kills to the target before the last entry</source>
        <translation>最後の記録の前の、目標までの平均撃破数</translation>
    </message>
    <message>
        <source>A followed pet</source>
        <translation>追跡中のペット</translation>
    </message>
</context>
<context>
    <name>SourceActions</name>
    <message>
        <source>Not Reloaded</source>
        <translation>再読み込みできません</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n changes to make in the source.</source>
        <translation>
            <numerusform>ソースに加える変更を %n 件コピーしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceTree</name>
    <message>
        <source>It does not exist, or cannot be read.</source>
        <translation>存在しないか、読み取れません。</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Open the variant&apos;s own folder.</source>
        <translation>ファイルが上限の %1 個を超えています。バリアント自体のフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>It holds more than one source tree: %1. Open one of them.</source>
        <translation>複数のソースが含まれています：%1。そのうちの一つを開いてください。</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB, which is the limit.</source>
        <translation>%1 は上限の 4 MB を超えています。</translation>
    </message>
    <message>
        <source>This is only a part of a source tree. Open the folder above it, which has both src and include.</source>
        <translation>これはソースの一部です。src と include の両方がある一つ上のフォルダーを開いてください。</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>Base level %1 · %2 · difficulty %3</source>
        <translation>基本レベル%1 · %2 · 難易度%3</translation>
    </message>
    <message>
        <source>Your own species.</source>
        <translation>自作の種族です。</translation>
    </message>
    <message>
        <source>Edited: %1.</source>
        <translation>編集済み: %1。</translation>
    </message>
    <message>
        <source>Speed %1 · armor class %2 · %3</source>
        <translation>速さ %1 · アーマークラス %2 · %3</translation>
    </message>
    <message>
        <source>Wiped out (genocided): growing into it is fatal.</source>
        <translation>根絶済み: これに成長すると死にます。</translation>
    </message>
</context>
<context>
    <name>SpeciesCells</name>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>「%1」は%2のどれでもありません。</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>名前は%1文字までです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no name.</source>
        <translation>「%1」は名前に使えません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Write it without a separator.</source>
        <translation>「%1」は%2とも%3とも読めます。区切り記号なしで書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>「%1」は%2から%3までの整数ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an attack such as bite:physical:1d6.</source>
        <translation>「%1」はbite:physical:1d6のような攻撃の形式ではありません。</translation>
    </message>
    <message>
        <source>The cell is too long.</source>
        <translation>セルの内容が長すぎます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one ASCII character, or &quot;ghost&quot;.</source>
        <translation>「%1」はASCII文字1つでも「ghost」でもありません。</translation>
    </message>
    <message>
        <source>There is no species called &quot;%1&quot;.</source>
        <translation>「%1」という種族はありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of at most %2 letters, digits and hyphens.</source>
        <translation>「%1」は、文字・数字・ハイフンからなる%2文字以内の語ではありません。</translation>
    </message>
    <message>
        <source>A species has at most %1 attacks.</source>
        <translation>1つの種族の攻撃は%1個までです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not four numbers such as 4 5 4 9: the start, the rate, the ceiling&apos;s rate and the rate at home.</source>
        <translation>「%1」は 4 5 4 9 のような4つの数（初期値、伸び率、天井用の伸び率、故郷での伸び率）ではありません。</translation>
    </message>
</context>
<context>
    <name>SpeciesChanges</name>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>New, with base level %1</source>
        <translation>新規、基本レベル%1</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cap: %1 → %2</source>
        <translation>上限：%1 → %2</translation>
    </message>
    <message>
        <source>Species: %1 added, %2 changed, %3 removed.</source>
        <translation>種族：追加 %1、変更 %2、削除 %3。</translation>
    </message>
</context>
<context>
    <name>SpeciesFields</name>
    <message>
        <source>What a female grows into instead.</source>
        <translation>メスの場合の成長先です。</translation>
    </message>
    <message>
        <source>What a potion, a wraith or royal jelly makes of it instead.</source>
        <translation>薬、レイス、ロイヤルゼリーによる場合の成長先です。</translation>
    </message>
    <message>
        <source>Its weight in the draw of a random monster.</source>
        <translation>モンスターをランダムに選ぶときの重みです。</translation>
    </message>
    <message>
        <source>Its character on the map. Leave it empty for a ghost&apos;s blank.</source>
        <translation>マップ上の文字です。ゴーストのような空白にするには空欄にします。</translation>
    </message>
    <message>
        <source>A species needs a name.</source>
        <translation>種族には名前が必要です。</translation>
    </message>
    <message>
        <source>There is already a species called “%1”.</source>
        <translation>「%1」という種族はすでにあります。</translation>
    </message>
    <message>
        <source>A symbol is one ASCII character, such as d or @.</source>
        <translation>シンボルはdや@などのASCII文字1つです。</translation>
    </message>
    <message>
        <source>The game does not let this species be genocided.</source>
        <translation>ゲームではこの種族を虐殺できません。</translation>
    </message>
    <message>
        <source>The level at which an earlier form grows into this one. It also sets the level limit.</source>
        <translation>前の形態がこの形態に成長するレベルです。レベルの限界もこれで決まります。</translation>
    </message>
    <message>
        <source>Wiped out (genocided)</source>
        <translation>根絶済み(虐殺)</translation>
    </message>
    <message>
        <source>A scroll can remove a species from the game. A monster that grows into it then dies.</source>
        <translation>巻物で種族をゲームから消せます。その種族に成長したモンスターは死にます。</translation>
    </message>
    <message>
        <source>It is born with this many HP, as golems are. With 0, where the game allows that, its HP is rolled.</source>
        <translation>ゴーレムのように、このHPで生まれます。0にできるゲームでは、0ならダイスで決めます。</translation>
    </message>
    <message>
        <source>Its HP at birth is multiplied by this whole number or fraction, such as 3 or 1/2.</source>
        <translation>誕生時のHPに、3 や 1/2 のようなこの整数または分数を掛けます。</translation>
    </message>
    <message>
        <source>Four numbers: its HP at level 0, the rate at which its par rises, the rate for its ceiling, and the rate on its home plane.</source>
        <translation>4つの数です: レベル0のHP、基準値の伸び率、天井用の伸び率、故郷の精霊界での伸び率。</translation>
    </message>
</context>
<context>
    <name>SpeciesMenu</name>
    <message>
        <source>&amp;Pinned to the Caps Chart</source>
        <translation>上限グラフに固定(&amp;P)</translation>
    </message>
    <message>
        <source>Roll a &amp;Newborn</source>
        <translation>新しい個体を生成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy as a New Species</source>
        <translation>新しい種族としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete This Species</source>
        <translation>この種族を削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Revert Its Edits</source>
        <translation>編集を元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>A game holds at most %1 added species</source>
        <translation>1つのゲームに追加できる種族は%1種までです</translation>
    </message>
    <message>
        <source>Wiped Out (&amp;Genocided)</source>
        <translation>根絶済み(&amp;G)</translation>
    </message>
</context>
<context>
    <name>SpeciesSheet</name>
    <message>
        <source>This kind of file (%1) cannot be imported. Save it as CSV, with a row of headings and then a row for each species.</source>
        <translation>この種類のファイル（%1）はインポートできません。見出しの行と種族ごとの行を持つ CSV として保存してください。</translation>
    </message>
    <message>
        <source>line %1: two columns are &quot;%2&quot;.</source>
        <translation>%1行目: 「%2」という列が2つあります。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>Choose the column that has the species&apos; names.</source>
        <translation>種族の名前がある列を選んでください。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is left out.</source>
        <translation>列「%1」は取り込まれません。</translation>
    </message>
    <message>
        <source>Column %1 has no heading, and is left out. It begins with &quot;%2&quot;.</source>
        <translation>列 %1 は見出しがないため、取り込まれません。最初の値は「%2」です。</translation>
    </message>
    <message>
        <source>It has no header row with a &quot;name&quot; column and another, such as &quot;base_level&quot;. Rename its headings, or say with --column what they hold.</source>
        <translation>「name」列ともう一つの列（「base_level」など）を持つ見出し行がありません。見出しを書き換えるか、--column で列の内容を指定してください。</translation>
    </message>
</context>
<context>
    <name>SpeciesText</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>Idefix, a dog</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>level %1, %2/%3 HP</source>
        <translation>レベル%1、HP %2/%3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Male name</source>
        <translation>オスの名前</translation>
    </message>
    <message>
        <source>Female name</source>
        <translation>メスの名前</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>基本レベル</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>Magic resist</source>
        <translation>魔法抵抗</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>出現頻度</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>栄養</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Grows into</source>
        <translation>成長先</translation>
    </message>
    <message>
        <source>If female</source>
        <translation>メスの場合</translation>
    </message>
    <message>
        <source>By magic</source>
        <translation>魔法の場合</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>耐性</translation>
    </message>
    <message>
        <source>Corpse conveys</source>
        <translation>死体で得る能力</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>%1 %2d%3</source>
        <comment>bite 1d6</comment>
        <translation>%1 %2d%3</translation>
    </message>
    <message>
        <source>%1 %2d%3 %4</source>
        <comment>bite 1d6 poison</comment>
        <translation>%1 %2d%3 %4</translation>
    </message>
    <message>
        <source>Grows into %1 at level %2.</source>
        <translation>レベル%2で%1に成長します。</translation>
    </message>
    <message>
        <source>A female grows into %1 at level %2.</source>
        <translation>メスはレベル%2で%1に成長します。</translation>
    </message>
    <message>
        <source>Grows into %1 at level %2, by a magical gain only.</source>
        <translation>魔法で上昇した場合のみ、レベル%2で%1に成長します。</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1、編集済み</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fixed HP</source>
        <translation>固定HP</translation>
    </message>
    <message>
        <source>HP scale</source>
        <translation>HP倍率</translation>
    </message>
    <message>
        <source>HP growth</source>
        <translation>HPの伸び</translation>
    </message>
</context>
<context>
    <name>StagesPlot</name>
    <message>
        <source>The same foe, as the pet grows</source>
        <translation>ペットの成長と、同じ敵との勝敗</translation>
    </message>
    <message>
        <source>As the pet grows, without what is not modelled</source>
        <translation>ペットの成長と勝敗（未対応の効果を除く）</translation>
    </message>
    <message>
        <source>breaks off, or never starts</source>
        <translation>中断、または攻撃しない</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Its level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>That is you, not a monster. Point the stethoscope at your pet.</source>
        <translation>それはモンスターではなく、あなた自身です。聴診器をペットに当ててください。</translation>
    </message>
    <message>
        <source>This is not a whole status line: &quot;%1&quot;. One reads like &quot;Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.&quot;</source>
        <translation>完全なステータス行ではありません: 「%1」。例: 「Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.」</translation>
    </message>
    <message>
        <source>This answer is for %1, but the status line looks like that of another game: %2.</source>
        <translation>この答えは%1のものですが、ステータス行は別のゲームのようです: %2。</translation>
    </message>
</context>
<context>
    <name>StatusSubject</name>
    <message>
        <source>This is a shapechanger, so it may only look like %1.</source>
        <translation>変身するモンスターなので、%1に見えるだけかもしれません。</translation>
    </message>
    <message>
        <source>Its size, level or armor does not fit %1. A hallucinating hero sees false names.</source>
        <translation>大きさ・レベル・ACが%1に合いません。幻覚中は偽の名前が見えます。</translation>
    </message>
    <message>
        <source>Its alignment or level does not fit %1. It may be a player monster of that rank.</source>
        <translation>属性かレベルが%1に合いません。その称号のプレイヤーモンスターかもしれません。</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Victim level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>Depth in the dungeon</source>
        <translation>ダンジョンの階層</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>最初のHP</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>基本レベル</translation>
    </message>
    <message>
        <source>Base level of %1</source>
        <translation>%1の基本レベル</translation>
    </message>
    <message>
        <source>Kills that it has left, if one thing were different</source>
        <translation>条件を一つ変えたときの残り撃破数</translation>
    </message>
    <message>
        <source>Kills needed, if one thing were different</source>
        <translation>条件を一つ変えたときの必要撃破数</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1回撃破</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The target is out of reach at every value.</source>
        <translation>どの値でも目標には届きません。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It does not die on the way.</source>
        <translation>途中で死ぬことはありません。</translation>
    </message>
    <message>
        <source>The target is out of reach.</source>
        <translation>目標には届きません。</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>平均: %1</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>ゲーム: %1</translation>
    </message>
</context>
<context>
    <name>TableExhibits</name>
    <message>
        <source>Table of species</source>
        <translation>種族の表</translation>
    </message>
    <message>
        <source>Base level against cap</source>
        <translation>基本レベルと上限</translation>
    </message>
    <message>
        <source>Compare games</source>
        <translation>ゲーム比較</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Differs from the wiki</source>
        <translation>Wikiとの違い</translation>
    </message>
</context>
<context>
    <name>TableExport</name>
    <message>
        <source>Copy as %1</source>
        <translation>%1でコピー</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1で保存…</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>コピーできませんでした</translation>
    </message>
</context>
<context>
    <name>TableFields</name>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>from</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>to</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Add a number range</source>
        <translation>数値範囲を追加</translation>
    </message>
    <message>
        <source>Remove a number range</source>
        <translation>数値範囲を削除</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>1つ目のゲーム</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>2つ目のゲーム</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Map letters</source>
        <translation>マップの文字</translation>
    </message>
    <message>
        <source>The letters that stand for species on the game&apos;s map, such as d for dogs and f for cats.</source>
        <translation>ゲームのマップで種族を表す文字です。犬は d、猫は f などです。</translation>
    </message>
    <message>
        <source>Has all of</source>
        <translation>すべて持つ</translation>
    </message>
    <message>
        <source>Has none of</source>
        <translation>どれも持たない</translation>
    </message>
    <message>
        <source>Must be true</source>
        <translation>当てはまる</translation>
    </message>
    <message>
        <source>Must be false</source>
        <translation>当てはまらない</translation>
    </message>
    <message>
        <source>Only likely pets</source>
        <translation>ペット向きのみ</translation>
    </message>
    <message>
        <source>Families with a form that a hero starts with, or can tame with food.</source>
        <translation>最初から連れている、または食べ物で手なずけられる形態がある系統です。</translation>
    </message>
    <message>
        <source>the same victims as on the other pages</source>
        <translation>ほかのページと同じ相手</translation>
    </message>
</context>
<context>
    <name>TallyPainter</name>
    <message>
        <source>stays at level %1</source>
        <translation>レベル%1のまま</translation>
    </message>
    <message>
        <source>reaches level %1</source>
        <translation>レベル%1になる</translation>
    </message>
    <message numerus="yes">
        <source>From %1 HP, %Ln tries</source>
        <translation>
            <numerusform>HP %1から%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 with real dice)</source>
        <translation>%1（本物のダイスで%2回）</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>厳密値: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>TheftText</name>
    <message>
        <source>the hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>the hero as a clay golem</source>
        <translation>clay golemになった主人公</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>a clay golem</source>
        <translation>clay golem</translation>
    </message>
    <message>
        <source>In a theft</source>
        <translation>盗み1回で</translation>
    </message>
    <message>
        <source>In one hit</source>
        <translation>命中1回で</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln hits</source>
        <translation>
            <numerusform>命中%Ln回で</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (the thief gains it)</source>
        <translation>%1（盗んだ側が獲得）</translation>
    </message>
    <message>
        <source>Nothing by day: it steals only from %1 to %2.</source>
        <translation>昼は盗みません。盗むのは%1から%2までです。</translation>
    </message>
    <message>
        <source>the hero, stuck as a clay golem</source>
        <translation>clay golem から戻れない主人公</translation>
    </message>
    <message>
        <source>It has no attack that steals powers.</source>
        <translation>能力を盗む攻撃を持っていません。</translation>
    </message>
    <message>
        <source>With its magic cancelled, it steals nothing.</source>
        <translation>魔力が無力化されていると何も盗みません。</translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 tries to steal a power. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>命中%2回に1回、能力を盗もうとします。命中%Ln回以内に起きる確率は%1です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 cancels the monster&apos;s magic. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>命中%2回に1回、モンスターの魔力を無力化します。命中%Ln回以内に起きる確率は%1です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 destroys the golem, which counts as a kill. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>命中%2回に1回、ゴーレムを破壊し、撃破に数えられます。命中%Ln回以内に起きる確率は%1です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>命中%2回に1回、主人公を元の姿に戻し、何も盗みません。命中%Ln回以内に起きる確率は%1です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 kills the hero. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>命中%2回に1回、主人公は死にます。命中%Ln回以内に起きる確率は%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only powers that were gained for good can go. A theft takes any of those n alike, and fails with chance (1 − n/74)^200.</source>
        <translation>失うのは後から永続的に得た能力だけです。その n 個から等確率で1つ盗み、確率 (1 − n/74)^200 で失敗します。</translation>
    </message>
    <message>
        <source>Only powers that would wear off by themselves can go.</source>
        <translation>失うのは時間切れで消える能力だけです。</translation>
    </message>
    <message>
        <source>Of a resistance it takes the part from race or level, and 50 + d50 points more. A tick is 100 points, and the chance is that of losing any.</source>
        <translation>耐性からは、種族やレベルによる分に加えて 50 + d50 点を奪います。チェックは100点を表し、確率は少しでも失う確率です。</translation>
    </message>
    <message>
        <source>Even powers that come from race or level can go.</source>
        <translation>種族やレベルによる能力も失うことがあります。</translation>
    </message>
    <message>
        <source>Power lost</source>
        <translation>失う能力</translation>
    </message>
    <message>
        <source>A die with %1 sides picks a place in the list of powers, and the victim loses the first that they have from there on. So a power is likelier to go if they lack those just before it.</source>
        <translation>%1面のサイコロで能力の一覧の位置を決め、そこから先で最初に持っている能力を失います。直前の能力を持っていないほど失いやすくなります。</translation>
    </message>
    <message>
        <source>Nothing by night: it steals only from %1 to %2.</source>
        <translation>夜は何も盗みません。盗むのは%1から%2までです。</translation>
    </message>
</context>
<context>
    <name>TheftView</name>
    <message>
        <source>Nothing can be stolen.</source>
        <translation>盗めるものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The chance of losing each power within %Ln hits</source>
        <translation>
            <numerusform>命中%Ln回以内に各能力を失う確率</numerusform>
        </translation>
    </message>
    <message>
        <source>The chance of each loss</source>
        <translation>それぞれを失う確率</translation>
    </message>
</context>
<context>
    <name>ThresholdPlot</name>
    <message>
        <source>died growing up</source>
        <translation>成長時に死亡</translation>
    </message>
    <message>
        <source>a loop: no cap</source>
        <translation>ループ: 上限なし</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Level %1, as %2</source>
        <translation>レベル%1、形態は%2</translation>
    </message>
    <message>
        <source>cap was %1</source>
        <translation>元の上限 %1</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形態</translation>
    </message>
    <message>
        <source>HP to pass</source>
        <translation>超えるべき HP</translation>
    </message>
    <message>
        <source>Form before the what-ifs</source>
        <translation>仮定の前の形態</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>到達しない</translation>
    </message>
    <message>
        <source>For the next level its maximum HP must pass %1.</source>
        <translation>次のレベルには最大 HP が %1 を超える必要があります。</translation>
    </message>
    <message>
        <source>HP needed for each level</source>
        <translation>各レベルに必要な HP</translation>
    </message>
    <message>
        <source>dies on reaching level %1</source>
        <translation>レベル %1 に達すると死亡</translation>
    </message>
    <message>
        <source>HP to pass before</source>
        <translation>変更前のしきい値</translation>
    </message>
    <message>
        <source>this one stops at %1 · %2</source>
        <translation>この個体は %1 · %2 まで</translation>
    </message>
    <message>
        <source>cap %1 · %2</source>
        <translation>上限 %1 · %2</translation>
    </message>
    <message>
        <source>%1 on your victims</source>
        <translation>今の相手では %1</translation>
    </message>
    <message>
        <source>most likely here</source>
        <translation>おそらくここ</translation>
    </message>
    <message>
        <source>died here</source>
        <translation>ここで死亡</translation>
    </message>
</context>
<context>
    <name>UserActions</name>
    <message>
        <source>Switch game</source>
        <translation>ゲームの切り替え</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>イベントの削除</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>履歴の消去</translation>
    </message>
    <message>
        <source>Remove monster</source>
        <translation>モンスターの削除</translation>
    </message>
    <message>
        <source>Roll newborn</source>
        <translation>新しい個体の抽選</translation>
    </message>
    <message>
        <source>Roll starting pet</source>
        <translation>初期ペットの抽選</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 のコピー %2</translation>
    </message>
    <message>
        <source>Copy species</source>
        <translation>種族のコピー</translation>
    </message>
    <message>
        <source>Revert species</source>
        <translation>種族を元に戻す</translation>
    </message>
    <message>
        <source>Delete species</source>
        <translation>種族の削除</translation>
    </message>
    <message>
        <source>Genocide</source>
        <translation>虐殺</translation>
    </message>
    <message>
        <source>Pin species</source>
        <translation>種族の固定</translation>
    </message>
    <message>
        <source>Unpin species</source>
        <translation>種族の固定解除</translation>
    </message>
    <message>
        <source>Change luck</source>
        <translation>運の変更</translation>
    </message>
    <message>
        <source>Change base level</source>
        <translation>基本レベルの変更</translation>
    </message>
    <message>
        <source>Move monster</source>
        <translation>モンスターの移動</translation>
    </message>
    <message>
        <source>Revert what-ifs</source>
        <translation>仮定を元に戻す</translation>
    </message>
    <message>
        <source>Open variant</source>
        <translation>バリアントを開く</translation>
    </message>
    <message>
        <source>Simulate runs</source>
        <translation>試行をシミュレート</translation>
    </message>
    <message>
        <source>Gremlin event</source>
        <translation>グレムリンのイベント</translation>
    </message>
</context>
<context>
    <name>VariantActions</name>
    <message>
        <source>Save as a Variant</source>
        <translation>バリアントとして保存</translation>
    </message>
    <message>
        <source>The variant&apos;s name</source>
        <translation>バリアントの名前</translation>
    </message>
    <message>
        <source>Your changes to the rules and species of %1 become a game of their own, in one file that you can pass on.</source>
        <translation>%1 のルールと種族への変更が独立したゲームになり、人に渡せる1つのファイルに保存されます。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Save as a variant</source>
        <translation>バリアントとして保存</translation>
    </message>
    <message>
        <source>Not Opened</source>
        <translation>開けませんでした</translation>
    </message>
    <message>
        <source>Remove variant</source>
        <translation>バリアントを外す</translation>
    </message>
    <message>
        <source>the source that it comes from has this name</source>
        <translation>元のソースがこの名前を使っています</translation>
    </message>
</context>
<context>
    <name>VariantFile</name>
    <message>
        <source>&quot;%1&quot; is set for one scenario, and is no rule of a variant</source>
        <translation>「%1」はシナリオごとの設定で、バリアントのルールではありません</translation>
    </message>
    <message>
        <source>This is not a Grownups variant, which has &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>これは Grownups のバリアントではありません。バリアントには &quot;format&quot;: &quot;%1&quot; があります。</translation>
    </message>
    <message>
        <source>It was made by a newer version (format %1). This one reads formats up to %2.</source>
        <translation>新しいバージョンで作られています（形式%1）。このバージョンが読めるのは形式%2までです。</translation>
    </message>
    <message>
        <source>The variant would take more than 16 MB, which is the limit.</source>
        <translation>バリアントが上限の16 MBを超えてしまいます。</translation>
    </message>
    <message>
        <source>a variant needs a name</source>
        <translation>バリアントには名前が必要です</translation>
    </message>
    <message>
        <source>a variant cannot have the name of a built-in game</source>
        <translation>バリアントに組み込みのゲームと同じ名前は付けられません</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1（自作）</translation>
    </message>
</context>
<context>
    <name>VariantSource</name>
    <message>
        <source>The table &quot;grownups&quot; of mondata.c was not found, so the species keep the game&apos;s own next forms.</source>
        <translation>mondata.c の表「grownups」が見つからないため、種族はゲーム本来の次の形態のままです。</translation>
    </message>
    <message>
        <source>Two pairs for one species: the one on line %1 counts, and this one, into %2, does not.</source>
        <translation>一つの種族にペアが二つあります。%1 行目のものが有効で、%2 へのこのペアは使われません。</translation>
    </message>
    <message>
        <source>There is no monster table here: the folder has no monst.c or monsters.h.</source>
        <translation>モンスターの表がありません。フォルダーに monst.c も monsters.h もありません。</translation>
    </message>
    <message>
        <source>There is no monster table here: %1 has no MON(…) entries.</source>
        <translation>モンスターの表がありません。%1 に MON(…) の項目がありません。</translation>
    </message>
    <message numerus="yes">
        <source>The table states no difficulty. For %n new species the base level stands in for it, so where they turn up is approximate.</source>
        <translation>
            <numerusform>表に難易度がありません。新しい %n 種族では基本レベルで代用するため、出現する階は概算です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the tables of monsters and growth pairs are read. Exceptions that are written as code, such as a golem&apos;s HP or a form that only females take, are not seen. Those of the chosen game stand in for them.</source>
        <translation>読み取るのはモンスターの表と成長ペアの表だけです。ゴーレムの HP や雌だけの形態など、コードとして書かれた例外は読み取れません。代わりに、選んだゲームのものを使います。</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Changes as it grows up</source>
        <translation>成長すると変わること</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>運搬</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Turned to stone</source>
        <translation>石になったとき</translation>
    </message>
    <message>
        <source>Weight that it can carry</source>
        <translation>運べる重さ</translation>
    </message>
    <message>
        <source>Is a large target for weapons</source>
        <translation>武器にとって大きな標的</translation>
    </message>
    <message>
        <source>Slips out of body armor</source>
        <translation>鎧から抜け落ちる</translation>
    </message>
    <message>
        <source>Bursts out of body armor</source>
        <translation>鎧を破る</translation>
    </message>
    <message>
        <source>Can wear a suit of armor</source>
        <translation>鎧を着られる</translation>
    </message>
    <message>
        <source>Can wear a shirt</source>
        <translation>シャツを着られる</translation>
    </message>
    <message>
        <source>Can wear a cloak</source>
        <translation>クロークを着られる</translation>
    </message>
    <message>
        <source>Can wear a mummy wrapping</source>
        <translation>ミイラの包帯を巻ける</translation>
    </message>
    <message>
        <source>Can wear a soft hat</source>
        <translation>柔らかい帽子をかぶれる</translation>
    </message>
    <message>
        <source>Can be saddled</source>
        <translation>鞍を付けられる</translation>
    </message>
    <message>
        <source>Gets through iron bars</source>
        <translation>鉄格子を通れる</translation>
    </message>
    <message>
        <source>Fits through a diagonal gap</source>
        <translation>斜めの隙間を通れる</translation>
    </message>
    <message>
        <source>Can be swallowed whole</source>
        <translation>丸呑みにされる</translation>
    </message>
    <message>
        <source>Falls through holes</source>
        <translation>穴に落ちる</translation>
    </message>
    <message>
        <source>Its statue can hide a book</source>
        <translation>像に本が入る</translation>
    </message>
    <message>
        <source>Its statue fits in a box</source>
        <translation>像が箱に入る</translation>
    </message>
    <message>
        <source>it is small or tiny</source>
        <translation>小型か極小です</translation>
    </message>
    <message>
        <source>it is solid, and medium or bigger</source>
        <translation>実体があり、中型以上です</translation>
    </message>
    <message>
        <source>it is medium or smaller</source>
        <translation>中型以下です</translation>
    </message>
    <message>
        <source>it is large or bigger</source>
        <translation>大型以上です</translation>
    </message>
    <message>
        <source>it is smaller than huge</source>
        <translation>巨大より小さいです</translation>
    </message>
    <message>
        <source>it is huge or bigger</source>
        <translation>巨大以上です</translation>
    </message>
    <message>
        <source>it is tiny</source>
        <translation>極小です</translation>
    </message>
    <message>
        <source>it is bigger than tiny</source>
        <translation>極小より大きいです</translation>
    </message>
    <message>
        <source>it is too big, and would burst it</source>
        <translation>大きすぎて破れてしまいます</translation>
    </message>
    <message>
        <source>it is too small, and would slip out</source>
        <translation>小さすぎて抜け落ちます</translation>
    </message>
    <message>
        <source>the hero&apos;s own %1, scaled by its body weight</source>
        <translation>主人公自身の%1を体重に応じて換算します</translation>
    </message>
    <message>
        <source>in proportion to its body weight</source>
        <translation>体重に比例します</translation>
    </message>
    <message>
        <source>by its body weight, halved as it is not strong</source>
        <translation>体重に比例し、力持ちではないので半分です</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1から%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Weight that a hero in this form can carry</source>
        <translation>この形態の主人公が運べる重さ</translation>
    </message>
</context>
<context>
    <name>VictimFields</name>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Takes the level of a typical monster of this species.</source>
        <translation>この種族の標準的なモンスターのレベルを使います。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>share</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>all of one level</source>
        <translation>すべて同じレベル</translation>
    </message>
    <message>
        <source>from a list</source>
        <translation>リストから</translation>
    </message>
    <message>
        <source>whoever turns up</source>
        <translation>出会った相手</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Only those a pet would attack</source>
        <translation>ペットが攻撃する相手のみ</translation>
    </message>
    <message>
        <source>A pet leaves stronger monsters alone, and takes on more of them as it grows.</source>
        <translation>ペットは自分より強いモンスターを避け、成長するにつれて挑む相手が増えます。</translation>
    </message>
    <message>
        <source>Add a victim</source>
        <translation>相手を追加</translation>
    </message>
    <message>
        <source>Remove a victim</source>
        <translation>相手を削除</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>主人公レベル</translation>
    </message>
    <message>
        <source>On the Planes</source>
        <translation>精霊界にいる</translation>
    </message>
    <message>
        <source>The last part of the game. For an elemental, its own plane.</source>
        <translation>ゲームの最後の場所。精霊にとっては自分の精霊界です。</translation>
    </message>
    <message>
        <source>Victim&apos;s level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>Stronger victims give more. In NetHack a kill rolls a die with one side more than the victim&apos;s level.</source>
        <translation>強い相手ほど多く得られます。NetHack では、撃破すると相手のレベルより1面多いダイスを振ります。</translation>
    </message>
</context>
<context>
    <name>VictimsSection</name>
    <message>
        <source>A pet&apos;s victims: %1</source>
        <translation>ペットの相手: %1</translation>
    </message>
    <message>
        <source>Victims: %1</source>
        <translation>相手: %1</translation>
    </message>
    <message>
        <source>A species or a level, and its share of the kills:</source>
        <translation>種族またはレベルと、撃破に占める比率:</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Working on the file…</source>
        <translation>ファイルを処理しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message>
        <source>%1: “%2” changed</source>
        <translation>%1: 「%2」を変更</translation>
    </message>
    <message>
        <source>%1: %2 %3 → %4</source>
        <translation>%1: %2 %3 → %4</translation>
    </message>
    <message>
        <source>%1: wiped out</source>
        <translation>%1: 根絶</translation>
    </message>
    <message>
        <source>never</source>
        <translation>到達しない</translation>
    </message>
    <message>
        <source>Cap %1 → %2.</source>
        <translation>上限 %1 → %2。</translation>
    </message>
    <message>
        <source>Kills to %1 %2 → %3.</source>
        <translation>%1 までの撃破 %2 → %3。</translation>
    </message>
    <message>
        <source>Kills to the cap %1 → %2.</source>
        <translation>上限までの撃破 %1 → %2。</translation>
    </message>
    <message>
        <source>Last form %1 → %2.</source>
        <translation>最後の形態 %1 → %2。</translation>
    </message>
    <message>
        <source>HP at the cap %1 → %2.</source>
        <translation>上限での HP %1 → %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n answers on the Body page change.</source>
        <translation>
            <numerusform>身体ページの答えが %n 件変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cap, and the kills that it takes, stay the same.</source>
        <translation>上限も必要な撃破数も変わりません。</translation>
    </message>
    <message>
        <source>%1: now grows into %2</source>
        <translation>%1: %2 に成長するように</translation>
    </message>
    <message>
        <source>%1: now grows into nothing</source>
        <translation>%1: 成長しないように</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>%1 の場合: %2</translation>
    </message>
    <message>
        <source>%1 now dies on reaching level %2.</source>
        <translation>%1 はレベル %2 に達すると死にます。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message numerus="yes">
        <source>The caps of %Ln species move.</source>
        <translation>
            <numerusform>%Ln種族の上限が変わります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln species have other HP at their caps.</source>
        <translation>
            <numerusform>%Ln種族の上限でのHPが変わります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WikiCases</name>
    <message>
        <source>Open a case</source>
        <translation>事例を開く</translation>
    </message>
</context>
<context>
    <name>WikiList</name>
    <message>
        <source>Where NetHackWiki and the games disagree, Grownups follows the games. Each case opens in NetHack 3.6.7.</source>
        <translation>NetHackWikiとゲームが食い違う場合、Grownupsはゲームに従います。各事例はNetHack 3.6.7で開きます。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>見てみる</translation>
    </message>
    <message>
        <source>The wiki: %1</source>
        <translation>Wiki: %1</translation>
    </message>
</context>
<context>
    <name>WikiText</name>
    <message>
        <source>Lists a wolf cub.</source>
        <translation>wolf cubを載せています。</translation>
    </message>
    <message>
        <source>NetHack has no wolf cub. Only the winter wolf has a cub.</source>
        <translation>NetHackにwolf cubはいません。子がいるのはwinter wolfだけです。</translation>
    </message>
    <message>
        <source>Has gargoyles gaining wings.</source>
        <translation>gargoyleに翼が生えるとしています。</translation>
    </message>
    <message>
        <source>NetHack&apos;s gargoyle never becomes a winged gargoyle.</source>
        <translation>NetHackのgargoyleはwinged gargoyleにはなりません。</translation>
    </message>
    <message>
        <source>Can be read as 3/2 of the next form&apos;s base.</source>
        <translation>次の形態の基本レベルの3/2とも読めます。</translation>
    </message>
    <message>
        <source>The limit is 3/2 of its own base, or the next form&apos;s base itself if that is higher.</source>
        <translation>限界は自身の基本レベルの3/2です。次の形態の基本レベルのほうが高ければ、その値になります。</translation>
    </message>
    <message>
        <source>Mentions no ceiling.</source>
        <translation>上限に触れていません。</translation>
    </message>
    <message>
        <source>Each level-up cuts maximum HP to 400.</source>
        <translation>レベルアップのたびに最大HPは400までに切り詰められます。</translation>
    </message>
    <message>
        <source>Leaves out monsters with HP to spare.</source>
        <translation>HPに余裕のあるモンスターに触れていません。</translation>
    </message>
    <message>
        <source>One that is already past its threshold gains a level from any kill.</source>
        <translation>すでにしきい値を超えていれば、何を撃破してもレベルが上がります。</translation>
    </message>
    <message>
        <source>Sets wraith corpses no limit.</source>
        <translation>レイスの死体に限界を設けていません。</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses only up to its base level + 15.</source>
        <translation>ペットがレイスの死体で成長できるのは基本レベル + 15までです。</translation>
    </message>
    <message>
        <source>Drops huge monsters through holes.</source>
        <translation>巨大なモンスターも穴に落ちるとしています。</translation>
    </message>
    <message>
        <source>Outside Sokoban, huge monsters fall through neither holes nor trap doors.</source>
        <translation>倉庫番以外では、巨大なモンスターは穴にも落とし扉にも落ちません。</translation>
    </message>
    <message>
        <source>Asks only that a cloak&apos;s wearer be medium or less.</source>
        <translation>クロークを着る条件を中型以下とだけしています。</translation>
    </message>
    <message>
        <source>Tiny and handless monsters wear no cloak, and a medium one must fit a suit.</source>
        <translation>極小や手のないモンスターはクロークを着られず、中型なら鎧が合う体形が必要です。</translation>
    </message>
    <message>
        <source>Goes by size for forms without a corpse.</source>
        <translation>死体のない形態はサイズで決まるとしています。</translation>
    </message>
    <message>
        <source>Size sets the carry limit only at a weight of 0, corpse or not.</source>
        <translation>サイズで運搬限界が決まるのは、死体の有無によらず重さが0のときだけです。</translation>
    </message>
    <message>
        <source>Goes by maximum HP, and ignores extinction.</source>
        <translation>最大HPで決まるとし、絶滅を無視しています。</translation>
    </message>
    <message>
        <source>A gremlin&apos;s division needs current HP above 1, and stops at extinction.</source>
        <translation>グレムリンの分裂には現在HPが1より大きい必要があり、絶滅すると止まります。</translation>
    </message>
    <message>
        <source>Makes the two halves alike.</source>
        <translation>分裂した2体を同じとしています。</translation>
    </message>
    <message>
        <source>When a gremlin with odd HP divides, the parent keeps the extra point.</source>
        <translation>HPが奇数のグレムリンが分裂すると、余りの1ポイントは親に残ります。</translation>
    </message>
    <message>
        <source>Has gremlins heading for water.</source>
        <translation>グレムリンが水に向かうとしています。</translation>
    </message>
    <message>
        <source>Lets vapor divide any gremlin.</source>
        <translation>どのグレムリンも蒸気で分裂するとしています。</translation>
    </message>
    <message>
        <source>Vapor divides only a hero in gremlin form.</source>
        <translation>蒸気で分裂するのは、グレムリン形態の主人公だけです。</translation>
    </message>
    <message>
        <source>Scares gremlins throughout Sunsword&apos;s light.</source>
        <translation>Sunswordの光の全範囲でグレムリンがおびえるとしています。</translation>
    </message>
    <message>
        <source>Only gremlins next to Sunsword&apos;s wielder flee from it.</source>
        <translation>逃げるのは、Sunswordの持ち主に隣接するグレムリンだけです。</translation>
    </message>
    <message>
        <source>Gives a camera d4.</source>
        <translation>カメラのダメージをd4としています。</translation>
    </message>
    <message>
        <source>A camera does a gremlin at most d4 in 5.0.0. Before that it does 0 to 3, and never kills.</source>
        <translation>カメラがグレムリンに与えるダメージは、5.0.0では最大でd4です。それ以前は0～3で、死ぬことはありません。</translation>
    </message>
    <message>
        <source>Values a gremlin at 61 points.</source>
        <translation>グレムリンを61ポイントとしています。</translation>
    </message>
    <message>
        <source>A gremlin is worth 61 points only in 3.4.3 and SLASH&apos;EM. Later it is 36.</source>
        <translation>グレムリンが61ポイントなのは3.4.3とSLASH&apos;EMだけです。以降は36です。</translation>
    </message>
    <message>
        <source>Unlike the wiki: %1</source>
        <translation>Wikiとの違い: %1</translation>
    </message>
    <message>
        <source>What the wiki does</source>
        <translation>Wiki の記述</translation>
    </message>
    <message>
        <source>What the games do</source>
        <translation>ゲームの実際</translation>
    </message>
    <message>
        <source>Nothing in NetHack, SLASH&apos;EM or Hack&apos;EM draws gremlins to water.</source>
        <translation>NetHack、SLASH&apos;EM、Hack&apos;EM には、グレムリンを水に引き寄せる仕組みはありません。</translation>
    </message>
    <message>
        <source>Wants many attacks, to kill clones before they hit back.</source>
        <translation>分身を反撃の前に倒すため、攻撃回数の多さを勧めています。</translation>
    </message>
    <message>
        <source>A monster answers only a hit that it survives, so a gremlin with 1 HP hardly ever does. More attacks only save time.</source>
        <translation>反撃するのは攻撃に耐えたモンスターだけなので、HP 1のグレムリンはまず反撃しません。攻撃回数は時間の節約になるだけです。</translation>
    </message>
    <message>
        <source>Calls tame clones with 1 HP too frail, even polymorphed.</source>
        <translation>HP 1のペットの分身は、変化させても弱すぎるとしています。</translation>
    </message>
    <message>
        <source>From 3.6.7 on, a polymorphed clone takes its new form with full, newly rolled HP.</source>
        <translation>3.6.7 以降では、変化した分身は振り直した満タンのHPで新しい形態になります。</translation>
    </message>
</context>
<context>
    <name>grownups::AnswerCard</name>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>This tab takes its likeliest state: level %1, with %2 HP.</source>
        <translation>このタブは最もありそうな状態（レベル%1、HP %2）を使います。</translation>
    </message>
    <message>
        <source>It starts from all that it may be now: %1.</source>
        <translation>いまありうるすべての状態（%1）から計算します。</translation>
    </message>
</context>
<context>
    <name>grownups::AttackRow</name>
    <message>
        <source>Kind of attack</source>
        <translation>攻撃の種類</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>ダイスの数</translation>
    </message>
    <message>
        <source>d</source>
        <translation>d</translation>
    </message>
    <message>
        <source>Sides of each die</source>
        <translation>ダイスの面数</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>ダメージの種類</translation>
    </message>
    <message>
        <source>Remove this attack</source>
        <translation>この攻撃を削除</translation>
    </message>
</context>
<context>
    <name>grownups::AttacksEditor</name>
    <message>
        <source>Add an attack</source>
        <translation>攻撃を追加</translation>
    </message>
</context>
<context>
    <name>grownups::Autosave</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>自動保存に失敗しました: %1</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1に書き込めませんでした。</translation>
    </message>
</context>
<context>
    <name>grownups::BodyPage</name>
    <message>
        <source>What if its body differed?</source>
        <translation>もしも体が違ったら</translation>
    </message>
    <message>
        <source>Its situation</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>The hero, in this form</source>
        <translation>この形態になった主人公</translation>
    </message>
    <message>
        <source>Form to edit</source>
        <translation>編集する形態</translation>
    </message>
</context>
<context>
    <name>grownups::ChainDiagram</name>
    <message>
        <source>Diagram of the Markov chain</source>
        <translation>マルコフ連鎖の図</translation>
    </message>
    <message>
        <source>to level</source>
        <translation>先のレベル</translation>
    </message>
    <message>
        <source>with HP</source>
        <translation>先のHP</translation>
    </message>
</context>
<context>
    <name>grownups::ChainView</name>
    <message>
        <source>Chances of each move, from a row to a column</source>
        <translation>行から列への各遷移の確率</translation>
    </message>
    <message>
        <source>Its level and HP are all that decide what happens next. Each row gives the chances of where one more kill takes it. The picture ends at the last states, so they lead only to themselves. Point at a row or a cell to see its arrows.</source>
        <translation>次に起こることは、レベルとHPだけで決まります。各行は、あと1回の撃破で移る先の確率です。図は最後の状態で終わるため、そこからは自分自身にしか移りません。行やセルを指すと、その矢印が表示されます。</translation>
    </message>
</context>
<context>
    <name>grownups::ChainWalk</name>
    <message>
        <source>A walk through the Markov chain</source>
        <translation>マルコフ連鎖をたどる</translation>
    </message>
    <message>
        <source>HP at level %1</source>
        <translation>レベル%1でのHP</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
</context>
<context>
    <name>grownups::ChoicesEditor</name>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>grownups::ClassScreen</name>
    <message>
        <source>Presentation</source>
        <translation>プレゼンテーション</translation>
    </message>
</context>
<context>
    <name>grownups::ColonyStage</name>
    <message>
        <source>Back to the start</source>
        <translation>最初に戻る</translation>
    </message>
    <message>
        <source>One turn on</source>
        <translation>1ターン進む</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Whole colony</source>
        <translation>群れ全体</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message numerus="yes">
        <source>Turn %1: %Ln alive</source>
        <translation>
            <numerusform>ターン%1: %Ln体が生存</numerusform>
        </translation>
    </message>
    <message>
        <source>Each fork is a division, and the numbers are HP.</source>
        <translation>枝分かれは分裂を、数字はHPを表します。</translation>
    </message>
    <message>
        <source>A stack is a branch, folded up.</source>
        <translation>重なったタイルは折りたたまれた枝です。</translation>
    </message>
</context>
<context>
    <name>grownups::ColumnList</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>取り込まない</translation>
    </message>
    <message>
        <source>What “%1” is read as</source>
        <translation>「%1」を読み込む項目</translation>
    </message>
</context>
<context>
    <name>grownups::CompactWindow</name>
    <message>
        <source>My Pet – Grownups</source>
        <translation>ペット – Grownups</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>This monster is not followed. Choose your pet above.</source>
        <translation>このモンスターは追跡していません。上でペットを選んでください。</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>記録%1: %2</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>現在に戻る</translation>
    </message>
</context>
<context>
    <name>grownups::DerivedValue</name>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Cancelled before it was worked out.</source>
        <translation>計算が終わる前にキャンセルされました。</translation>
    </message>
</context>
<context>
    <name>grownups::DuelCard</name>
    <message>
        <source>The duel, and where its chances come from</source>
        <translation>一騎打ちと、その確率の根拠</translation>
    </message>
    <message>
        <source>Nothing turns up here. Choose a foe for one duel.</source>
        <translation>ここには何も現れません。一騎打ちの敵を選んでください。</translation>
    </message>
    <message>
        <source>Against %1 that is peaceful</source>
        <translation>対 %1（友好的）</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>対 %1</translation>
    </message>
    <message>
        <source>Change or watch it</source>
        <translation>変更・観戦</translation>
    </message>
</context>
<context>
    <name>grownups::DuelReplay</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>ターン%1: %2</translation>
    </message>
    <message>
        <source>Pet: %1 HP</source>
        <translation>ペット: HP %1</translation>
    </message>
    <message>
        <source>Foe: %1 HP</source>
        <translation>敵: HP %1</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Blow by blow</source>
        <translation>戦いの経過</translation>
    </message>
    <message>
        <source>Pet&apos;s HP</source>
        <translation>ペットのHP</translation>
    </message>
    <message>
        <source>Foe&apos;s HP</source>
        <translation>敵のHP</translation>
    </message>
    <message>
        <source>Watch another</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>1回見る</translation>
    </message>
    <message>
        <source>The odds are worked out over every way that the dice can fall. Watch one of those ways.</source>
        <translation>確率は、ありうるすべての出目から計算しています。そのうちの1つを見てみましょう。</translation>
    </message>
</context>
<context>
    <name>grownups::EncodingBox</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>This gives: %1</source>
        <translation>読み取り結果：%1</translation>
    </message>
</context>
<context>
    <name>grownups::EncounterView</name>
    <message>
        <source>Go on from here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Possible outcomes</source>
        <translation>起こりうる結果</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>ダイスを振る</translation>
    </message>
    <message>
        <source>Keep outcome</source>
        <translation>結果を採用</translation>
    </message>
    <message>
        <source>Roll %1: %2</source>
        <translation>%1 回目: %2</translation>
    </message>
</context>
<context>
    <name>grownups::EventsPanel</name>
    <message>
        <source>×10</source>
        <translation>×10</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>10回</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 events.</source>
        <translation>1つのシナリオのイベントは%1件までです。</translation>
    </message>
    <message>
        <source>To next form</source>
        <translation>次の形態まで</translation>
    </message>
    <message>
        <source>To its cap</source>
        <translation>上限まで</translation>
    </message>
    <message>
        <source>To its limit</source>
        <translation>限界まで</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>ダイスを振る</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>次に起こること</translation>
    </message>
    <message>
        <source>The next victim is of level %1.</source>
        <translation>次の相手はレベル %1 です。</translation>
    </message>
    <message>
        <source>%1 (against the rules)</source>
        <translation>%1(規則外)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>grownups::FamilyTree</name>
    <message>
        <source>Family tree</source>
        <translation>家系図</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>A branch of %1 living, with %2 HP between them, and %3 dead. Click to open it.</source>
        <translation>生存%1体（合計HP %2）、死亡%3体の枝です。クリックで開きます。</translation>
    </message>
    <message>
        <source>Number %1, a clone (%2): %3.</source>
        <translation>%1番、分身（%2）: %3。</translation>
    </message>
    <message>
        <source>It divided on turn %1.</source>
        <translation>ターン%1に分裂しました。</translation>
    </message>
    <message>
        <source>Divisions before</source>
        <translation>それまでの分裂回数</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Living in its branch</source>
        <translation>枝の生存数</translation>
    </message>
    <message>
        <source>Dead in its branch</source>
        <translation>枝の死亡数</translation>
    </message>
    <message>
        <source>a folded branch</source>
        <translation>折りたたまれた枝</translation>
    </message>
    <message>
        <source>divided on turn %1</source>
        <translation>ターン %1 に分裂</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Number %1, one of the first (%2): %3.</source>
        <translation>%1 番、最初の個体（%2）: %3。</translation>
    </message>
    <message>
        <source>level %1, %2</source>
        <translation>レベル %1、%2</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 HP</translation>
    </message>
</context>
<context>
    <name>grownups::FieldCaption</name>
    <message>
        <source>Revert “%1”</source>
        <translation>「%1」を元に戻す</translation>
    </message>
    <message>
        <source>Edited. Click to go back to: %1</source>
        <translation>編集済みです。クリックで次の値に戻します: %1</translation>
    </message>
</context>
<context>
    <name>grownups::FieldEditor</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>種族なし</translation>
    </message>
</context>
<context>
    <name>grownups::FieldModel</name>
    <message>
        <source>Revert “%1”</source>
        <translation>「%1」を元に戻す</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>%1から%2までの整数にしてください。</translation>
    </message>
    <message>
        <source>That has %1 characters, and the most is %2.</source>
        <translation>%1文字ありますが、上限は%2文字です。</translation>
    </message>
</context>
<context>
    <name>grownups::FightsPage</name>
    <message>
        <source>Views of fights</source>
        <translation>戦闘の表示</translation>
    </message>
    <message>
        <source>Who turns up</source>
        <translation>現れる敵</translation>
    </message>
    <message>
        <source>One duel</source>
        <translation>一騎打ち</translation>
    </message>
    <message>
        <source>Peaceful people</source>
        <translation>友好的な人々</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Polymorph it</source>
        <translation>変化させる</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>マップで見る</translation>
    </message>
    <message>
        <source>The pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>The foe</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The duel is worked out over all that it may be.</source>
        <translation>一騎打ちは、ありうるすべての状態について計算します。</translation>
    </message>
    <message>
        <source>A change here goes into your pet&apos;s history. To look ahead, undo it afterwards.</source>
        <translation>ここでの変更はペットの履歴に記録されます。先を見るだけなら、あとで元に戻してください。</translation>
    </message>
</context>
<context>
    <name>grownups::FileActions</name>
    <message>
        <source>Not Opened</source>
        <translation>開けませんでした</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>シナリオを保存</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation>上書きしますか？</translation>
    </message>
    <message>
        <source>Overwrite it? Save As keeps both.</source>
        <translation>上書きしますか？ 「名前を付けて保存」なら両方残せます。</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>先に変更を保存しますか？</translation>
    </message>
    <message>
        <source>Recover Unsaved Work?</source>
        <translation>未保存の作業を復元しますか？</translation>
    </message>
    <message>
        <source>Grownups ended before “%1” was saved. There is a copy from %2.</source>
        <translation>「%1」を保存する前にGrownupsが終了しました。%2のコピーがあります。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Not Recovered</source>
        <translation>復元できませんでした</translation>
    </message>
    <message>
        <source>There is more unsaved work: see File › Recover Unsaved Work.</source>
        <translation>未保存の作業がほかにもあります。「ファイル › 未保存の作業を復元」を確認してください。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Import Species</source>
        <translation>種族をインポート</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Not Imported</source>
        <translation>インポートできませんでした</translation>
    </message>
    <message>
        <source>Export Species</source>
        <translation>種族をエクスポート</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>コピーできませんでした</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters. Pasting it into Grownups opens this scenario.</source>
        <translation>%1文字のコードをコピーしました。Grownupsに貼り付けると、このシナリオが開きます。</translation>
    </message>
    <message>
        <source>Not Pasted</source>
        <translation>貼り付けできませんでした</translation>
    </message>
    <message>
        <source>Open a Scenario or Variant</source>
        <translation>シナリオまたはバリアントを開く</translation>
    </message>
    <message>
        <source>Scenarios and variants (*.grownups *.grownups-variant);;All files (*)</source>
        <translation>シナリオとバリアント (*.grownups *.grownups-variant);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Copy the game&apos;s messages, a stethoscope&apos;s &quot;Status of…&quot; line, or a code that begins with &quot;grownups:&quot;. Then paste it here.</source>
        <translation>ゲームのメッセージ、聴診器の「Status of…」の行、または「grownups:」で始まるコードをコピーして、ここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s Source</source>
        <translation>バリアントのソースを開く</translation>
    </message>
</context>
<context>
    <name>grownups::FoeList</name>
    <message>
        <source>Who turns up here</source>
        <translation>ここに現れる敵</translation>
    </message>
</context>
<context>
    <name>grownups::FoeModel</name>
    <message>
        <source>Will not attack</source>
        <translation>攻撃しない相手</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>How the duel ends</source>
        <translation>一騎打ちの結末</translation>
    </message>
    <message>
        <source>Dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>%1 is not modelled</source>
        <translation>%1は未対応</translation>
    </message>
    <message>
        <source>It is %1 of all that turn up here.</source>
        <translation>ここに現れる敵の %1 を占めます。</translation>
    </message>
</context>
<context>
    <name>grownups::FollowDialog</name>
    <message>
        <source>Follow My Pet</source>
        <translation>ペットを追跡</translation>
    </message>
    <message>
        <source>Its name in the game, if it has one</source>
        <translation>ゲーム内での名前（あれば）</translation>
    </message>
    <message>
        <source>Which game are you playing?</source>
        <translation>どのゲームを遊んでいますか？</translation>
    </message>
    <message>
        <source>Which pet did you start with?</source>
        <translation>最初のペットはどれですか？</translation>
    </message>
    <message>
        <source>Or did you tame or hatch it?</source>
        <translation>手なずけたり、卵からかえしたりした場合</translation>
    </message>
    <message>
        <source>Choose its species…</source>
        <translation>種を選ぶ…</translation>
    </message>
    <message>
        <source>Where you met it decides how strong it was born.</source>
        <translation>生まれたときの強さは、出会った場所で決まります。</translation>
    </message>
</context>
<context>
    <name>grownups::ForecastPage</name>
    <message>
        <source>Views of the forecast</source>
        <translation>予測の表示</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>かかる回数</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>マルコフ連鎖</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Kill by kill</source>
        <translation>撃破ごと</translation>
    </message>
    <message>
        <source>After a number of kills</source>
        <translation>指定した撃破数の後</translation>
    </message>
    <message>
        <source>Exact chances</source>
        <translation>厳密な確率</translation>
    </message>
    <message>
        <source>Simulate it</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>What speeds it up</source>
        <translation>何で速くなるか</translation>
    </message>
    <message>
        <source>What this tab shows</source>
        <translation>このタブに表示する内容</translation>
    </message>
</context>
<context>
    <name>grownups::FormBox</name>
    <message>
        <source>Form to edit</source>
        <translation>編集する形態</translation>
    </message>
    <message>
        <source>Which form of this family to edit</source>
        <translation>この系統のどの形態を編集するか</translation>
    </message>
</context>
<context>
    <name>grownups::FormsModel</name>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
</context>
<context>
    <name>grownups::FormsTable</name>
    <message>
        <source>What it might become</source>
        <translation>なりうる形態</translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation>これらを残す</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>すべて外す</translation>
    </message>
    <message>
        <source>Turn it into this</source>
        <translation>これに変える</translation>
    </message>
</context>
<context>
    <name>grownups::Gallery</name>
    <message>
        <source>Present</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>From age %1 · %2 minutes · %3 slides</source>
        <translation>%1歳から · %2分 · スライド%3枚</translation>
    </message>
</context>
<context>
    <name>grownups::GameChooser</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Your variants</source>
        <translation>あなたのバリアント</translation>
    </message>
    <message>
        <source>A variant of %1.</source>
        <translation>%1 のバリアント。</translation>
    </message>
</context>
<context>
    <name>grownups::GameComparison</name>
    <message>
        <source>Show my edits</source>
        <translation>自分の編集を表示</translation>
    </message>
    <message>
        <source>Compare with edits</source>
        <translation>編集後と比較</translation>
    </message>
    <message>
        <source>Where two games differ</source>
        <translation>2つのゲームの違い</translation>
    </message>
    <message>
        <source>You have not edited this game</source>
        <translation>このゲームは編集されていません</translation>
    </message>
    <message>
        <source>What your edits change</source>
        <translation>編集で変わること</translation>
    </message>
</context>
<context>
    <name>grownups::GraphView</name>
    <message>
        <source>Growth cards</source>
        <translation>成長カード</translation>
    </message>
</context>
<context>
    <name>grownups::GremlinsPage</name>
    <message>
        <source>Colony</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>グレムリン1体</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>盗み</translation>
    </message>
    <message>
        <source>Views of gremlins</source>
        <translation>グレムリンの表示</translation>
    </message>
    <message>
        <source>In each game</source>
        <translation>ゲームごと</translation>
    </message>
    <message>
        <source>Views of the colony</source>
        <translation>群れの表示</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>個体数</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>These are the gremlins of %1, as this scenario was saved.</source>
        <translation>シナリオの保存時のとおり、%1 のグレムリンです。</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>牧場</translation>
    </message>
    <message>
        <source>Clear with a pet</source>
        <translation>ペットで掃討</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>変化</translation>
    </message>
</context>
<context>
    <name>grownups::GrowthPage</name>
    <message>
        <source>Game to compare with</source>
        <translation>比べるゲーム</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>比較しない</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比較する…</translation>
    </message>
    <message>
        <source>How to draw the families</source>
        <translation>系統の描き方</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Which species to show</source>
        <translation>表示する種族</translation>
    </message>
    <message>
        <source>Order of the families</source>
        <translation>系統の順序</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>&amp;Show All Families</source>
        <translation>すべての系統を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Give the families the whole page</source>
        <translation>ページ全体に系統を表示します</translation>
    </message>
</context>
<context>
    <name>grownups::HistoryModel</name>
    <message>
        <source>Reaches level %1</source>
        <translation>レベル %1 に到達</translation>
    </message>
</context>
<context>
    <name>grownups::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Replay the history with new luck. Chosen rolls stay.</source>
        <translation>新しい運で履歴をやり直します。選んだ出目は残ります。</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>Remove This Event</source>
        <translation>このイベントを削除</translation>
    </message>
    <message>
        <source>Number of the luck</source>
        <translation>運の番号</translation>
    </message>
    <message>
        <source>This number, the seed, decides every roll. The same number gives the same luck.</source>
        <translation>この番号(シード)がすべての出目を決めます。同じ番号なら同じ運になります。</translation>
    </message>
    <message>
        <source>New luck</source>
        <translation>新しい運</translation>
    </message>
    <message>
        <source>Luck #</source>
        <translation>運の番号</translation>
    </message>
    <message>
        <source>Correct the selected entry</source>
        <translation>選んだ記録を修正</translation>
    </message>
    <message>
        <source>Remove the selected entry</source>
        <translation>選んだ記録を削除</translation>
    </message>
    <message>
        <source>Correct This Entry…</source>
        <translation>この記録を修正…</translation>
    </message>
</context>
<context>
    <name>grownups::ImportDialog</name>
    <message>
        <source>Import %1 into %2</source>
        <translation>%1 を %2 にインポート</translation>
    </message>
    <message>
        <source>Each column is read as</source>
        <translation>各列の読み込み先</translation>
    </message>
    <message>
        <source>Import without the faulty cells</source>
        <translation>不正なセルを除いてインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import species</source>
        <translation>種族のインポート</translation>
    </message>
</context>
<context>
    <name>grownups::ImportPreview</name>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Suggested spelling</source>
        <translation>綴りの候補</translation>
    </message>
    <message>
        <source>Read “%1” as “%2”</source>
        <translation>「%1」を「%2」として読む</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
</context>
<context>
    <name>grownups::Inspector</name>
    <message>
        <source>Remove this monster</source>
        <translation>このモンスターを削除</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>編集する対象</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>At depth %1, hero&apos;s level %2</source>
        <translation>階層 %1、主人公レベル %2</translation>
    </message>
    <message>
        <source>The place in the dungeon. It decides who turns up as a victim, and how strong a newborn is.</source>
        <translation>ダンジョン内の場所。現れる相手と、生まれたての個体の強さを決めます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Follow my pet</source>
        <translation>自分のペットを追跡</translation>
    </message>
    <message>
        <source>For a pet in a real game: tell it what you see, and it works out the odds. You need no stethoscope.</source>
        <translation>実際のゲームのペット用です。見たことを入力すると確率を計算します。聴診器は要りません。</translation>
    </message>
    <message>
        <source>Add a monster</source>
        <translation>モンスターを追加</translation>
    </message>
    <message>
        <source>Follow My Pet…</source>
        <translation>ペットを追跡…</translation>
    </message>
</context>
<context>
    <name>grownups::LegionModel</name>
    <message>
        <source>%1, dead</source>
        <translation>%1、死亡</translation>
    </message>
    <message>
        <source>%1, %2 HP</source>
        <translation>%1、HP %2</translation>
    </message>
</context>
<context>
    <name>grownups::LessonActions</name>
    <message>
        <source>&amp;Present</source>
        <translation>発表(&amp;P)</translation>
    </message>
    <message>
        <source>Present a &amp;Lesson</source>
        <translation>レッスンを発表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add This View as a Slide</source>
        <translation>この表示をスライドに追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit the Slides</source>
        <translation>スライドを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Pri&amp;nt a Lesson</source>
        <translation>レッスンを印刷(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;rint Your Slides…</source>
        <translation>自分のスライドを印刷(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>grownups::LessonEditor</name>
    <message>
        <source>Present from here</source>
        <translation>ここから発表</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 slides.</source>
        <translation>1つのレッスンのスライドは%1枚までです。</translation>
    </message>
    <message>
        <source>There are no slides yet. Choose “Add a slide”, or press Ctrl+M on any page to turn what it shows into one. To start from a finished lesson, choose “Edit a copy” in the gallery.</source>
        <translation>スライドはまだありません。「スライドを追加」を選ぶか、好きなページでCtrl+Mを押してその表示をスライドにします。完成したレッスンから始めるには、ギャラリーで「コピーを編集」を選びます。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>レッスンのタイトル</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>スライドを追加</translation>
    </message>
    <message>
        <source>Move it up (Ctrl+Up)</source>
        <translation>上へ移動（Ctrl+上）</translation>
    </message>
    <message>
        <source>Move it down (Ctrl+Down)</source>
        <translation>下へ移動（Ctrl+下）</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>スライドを複製</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>スライドを削除</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>タイトルのスライド</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>文章のスライド</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>Start the slide like this</source>
        <translation>この状態で始める</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>grownups::LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Your slides</source>
        <translation>自分のスライド</translation>
    </message>
</context>
<context>
    <name>grownups::LiveSlide</name>
    <message>
        <source>The tally has the rolls of a real die that shows 1 to %1. Go back to that die, or reset the slide.</source>
        <translation>集計には、1から%1の本物のダイスの目が入っています。そのダイスに戻すか、スライドをリセットしてください。</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %Ln rolls.</source>
        <translation>
            <numerusform>入力できるのは%Ln回分だけです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Monster</source>
        <translation>モンスター(&amp;M)</translation>
    </message>
    <message>
        <source>Roll a &amp;Newborn</source>
        <translation>新しい個体を生成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>種族(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>アニメーション(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>未保存の作業を復元(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import Species…</source>
        <translation>種族をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export Species…</source>
        <translation>種族をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>コードとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find a Species</source>
        <translation>種族を検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play the Event</source>
        <translation>イベントを実行(&amp;P)</translation>
    </message>
    <message>
        <source>Play It &amp;Ten Times</source>
        <translation>10回実行(&amp;T)</translation>
    </message>
    <message>
        <source>Play It to the Next &amp;Form</source>
        <translation>次の形態まで実行(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear the History</source>
        <translation>履歴を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;move This Monster</source>
        <translation>このモンスターを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Read as &amp;Tables…</source>
        <translation>表として読む(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Grownups</source>
        <translation>Grownupsについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>オフ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>遅い(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>標準(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>速い(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Export &amp;My Species Only…</source>
        <translation>自分の種族だけをエクスポート(&amp;M)…</translation>
    </message>
    <message>
        <source>This will not be remembered: %1 could not be written.</source>
        <translation>この設定は保存されません。%1に書き込めませんでした。</translation>
    </message>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>図を書き出す(&amp;P)…</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>サイドパネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Roll Every Die Again</source>
        <translation>すべて振り直す(&amp;R)</translation>
    </message>
    <message>
        <source>Save as a &amp;Variant…</source>
        <translation>バリアントとして保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Pet</source>
        <translation>ペット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Paste Messages or a Code</source>
        <translation>メッセージやコードを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s So&amp;urce…</source>
        <translation>バリアントのソースを開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Re&amp;load the Source</source>
        <translation>ソースを再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Copy C&amp;hanges for the Source</source>
        <translation>ソースに加える変更をコピー(&amp;H)</translation>
    </message>
</context>
<context>
    <name>grownups::ManualWindow</name>
    <message>
        <source>Grownups Manual</source>
        <translation>Grownups マニュアル（英語）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>この語句を含むページはありません。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
</context>
<context>
    <name>grownups::MapInput</name>
    <message>
        <source>Drag it along its line, or press Ctrl+Left and Ctrl+Right.</source>
        <translation>線に沿ってドラッグするか、Ctrl+左、Ctrl+右を押します。</translation>
    </message>
    <message>
        <source>base level, cap</source>
        <translation>基本レベル、上限</translation>
    </message>
</context>
<context>
    <name>grownups::MapView</name>
    <message>
        <source>Growth map</source>
        <translation>成長マップ</translation>
    </message>
    <message>
        <source>Selected: %1. %2</source>
        <translation>選択中: %1。%2</translation>
    </message>
</context>
<context>
    <name>grownups::MisfitNotice</name>
    <message>
        <source>Drop it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Entry %1, “%2”, cannot be true.</source>
        <translation>記録%1「%2」はありえません。</translation>
    </message>
</context>
<context>
    <name>grownups::MixStrip</name>
    <message>
        <source>Levels of the victims</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>レベル%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n species: %1</source>
        <translation>
            <numerusform>%n種: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>相手のレベル</translation>
    </message>
</context>
<context>
    <name>grownups::NewbornSection</name>
    <message>
        <source>Roll a newborn</source>
        <translation>新しい個体を生成</translation>
    </message>
    <message>
        <source>A starting pet: born at depth 1 to a level 1 hero</source>
        <translation>初期ペット: 階層1、主人公レベル1で誕生</translation>
    </message>
    <message>
        <source>Or a starting pet:</source>
        <translation>または初期ペット:</translation>
    </message>
    <message>
        <source>Level %1. %2
HP %3. %4</source>
        <translation>レベル%1。%2
HP %3。%4</translation>
    </message>
    <message>
        <source>%1, at depth %2 and hero level %3</source>
        <translation>%1（階層%2、主人公レベル%3）</translation>
    </message>
    <message>
        <source>Starting pets</source>
        <translation>初期ペット</translation>
    </message>
    <message>
        <source>At depth %1 and hero&apos;s level %2, as set below:</source>
        <translation>下の設定どおり、階層 %1、主人公レベル %2 の場合:</translation>
    </message>
</context>
<context>
    <name>grownups::NewsDialog</name>
    <message>
        <source>What the Messages Say</source>
        <translation>メッセージからわかること</translation>
    </message>
    <message>
        <source>What was understood</source>
        <translation>読み取れた内容</translation>
    </message>
    <message numerus="yes">
        <source>Leave out the %n messages that were pasted before</source>
        <translation>
            <numerusform>貼り付け済みの%n件のメッセージを除く</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Untick what is wrong, or what you have entered already.</source>
        <translation>誤りや入力済みのものは、チェックを外してください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Afterwards: %1. %2.</source>
        <translation>追加後: %1。%2。</translation>
    </message>
    <message>
        <source>There is nothing new to add.</source>
        <translation>新しく追加するものはありません。</translation>
    </message>
</context>
<context>
    <name>grownups::Notice</name>
    <message>
        <source>Close the message</source>
        <translation>メッセージを閉じる</translation>
    </message>
</context>
<context>
    <name>grownups::OddsStrip</name>
    <message>
        <source>The chance of each level and maximum HP</source>
        <translation>レベルと最大HPごとの確率</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Maximum HP of %1</source>
        <translation>最大HP %1</translation>
    </message>
</context>
<context>
    <name>grownups::OtherGameNotice</name>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>This pet is from %1. Here it has grown by the rules of %2, so its level and HP may not be its real ones.</source>
        <translation>このペットは%1のものです。ここでは%2のルールで成長しているため、レベルとHPは実際と違うことがあります。</translation>
    </message>
</context>
<context>
    <name>grownups::Page</name>
    <message>
        <source>Growth</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>グレムリン</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>戦闘</translation>
    </message>
</context>
<context>
    <name>grownups::PageActions</name>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>前のタブ(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>実際のサイズ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit All</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to the Picture</source>
        <translation>図へ移動(&amp;G)</translation>
    </message>
</context>
<context>
    <name>grownups::PageBanner</name>
    <message>
        <source>What if</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more changes</source>
        <translation>
            <numerusform>ほか %Ln 件の変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to the game&apos;s own rules and species. This can be undone.</source>
        <translation>ゲーム本来のルールと種族に戻します。この操作は元に戻せます。</translation>
    </message>
</context>
<context>
    <name>grownups::PaperText</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>grownups::PapersDialog</name>
    <message>
        <source>Print or Save as PDF</source>
        <translation>印刷またはPDFで保存</translation>
    </message>
    <message>
        <source>Preview of the pages</source>
        <translation>ページのプレビュー</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>用紙(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Worksheets</source>
        <translation>ワークシート(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>PDFで保存(&amp;S)…</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>印刷(&amp;R)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>One on each page, with the answers but without your notes.</source>
        <translation>1ページに1枚。答えは入り、メモは入りません。</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>配布資料</translation>
    </message>
    <message>
        <source>For pupils: the whole lesson, with lines in place of the answers.</source>
        <translation>生徒用: レッスン全体。答えの部分は記入欄になります。</translation>
    </message>
    <message>
        <source>Answers and notes</source>
        <translation>答えとメモ</translation>
    </message>
    <message>
        <source>For you: the handout, filled in.</source>
        <translation>教師用: 記入済みの配布資料。</translation>
    </message>
    <message>
        <source>Numbered worksheets</source>
        <translation>番号付きワークシート</translation>
    </message>
    <message>
        <source>The questions, with other figures for each pupil, and one answer key.</source>
        <translation>生徒ごとに数値の違う問いと、解答一覧1部。</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>ページを配置しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages</source>
        <translation>
            <numerusform>%Lnページ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The preview has only the first %Ln sheets.</source>
        <translation>
            <numerusform>プレビューは最初の%Ln枚だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These questions allow only %Ln different sheets. A question varies if it offers a slider and names that slider&apos;s figure.</source>
        <translation>
            <numerusform>これらの問いから作れるシートは%Ln通りだけです。スライダーがあり、その値を文中で使う問いは、数値が変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFで保存</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Not Printed</source>
        <translation>印刷できませんでした</translation>
    </message>
    <message>
        <source>The answer key comes last, so print on one side only.</source>
        <translation>解答一覧は最後に付くので、片面で印刷してください。</translation>
    </message>
    <message numerus="yes">
        <source>A sheet takes %Ln pages.</source>
        <translation>
            <numerusform>1人分は%Lnページです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::PetMenu</name>
    <message>
        <source>&amp;Follow My Pet…</source>
        <translation>ペットを追跡(&amp;F)…</translation>
    </message>
    <message>
        <source>It &amp;Killed Something</source>
        <translation>何かを撃破した(&amp;K)</translation>
    </message>
    <message>
        <source>It Ate a &amp;Wraith Corpse</source>
        <translation>レイスの死体を食べた(&amp;W)</translation>
    </message>
    <message>
        <source>It &amp;Still Has Its Form</source>
        <translation>形態はそのまま(&amp;S)</translation>
    </message>
    <message>
        <source>It &amp;Grew Up</source>
        <translation>成長した(&amp;G)</translation>
    </message>
    <message>
        <source>Go &amp;Down a Floor</source>
        <translation>1つ下の階層へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Try Something from Here</source>
        <translation>ここから試す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <translation>小さなウィンドウ(&amp;C)</translation>
    </message>
</context>
<context>
    <name>grownups::PictureDialog</name>
    <message>
        <source>Export a Picture</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>図</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as PNG, SVG or PDF…</source>
        <translation>PNG、SVG、PDF で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>The page is not worked out yet.</source>
        <translation>このページはまだ計算が終わっていません。</translation>
    </message>
    <message>
        <source>Save “%1”…</source>
        <translation>「%1」を保存…</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>「%1」をコピー</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>コピーできませんでした</translation>
    </message>
</context>
<context>
    <name>grownups::PlanEditor</name>
    <message>
        <source>Now or later?</source>
        <translation>今か後か</translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <translation>固定して比較</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定解除</translation>
    </message>
    <message>
        <source>Pin plan</source>
        <translation>プランを固定</translation>
    </message>
    <message>
        <source>Plan for this monster</source>
        <translation>このモンスターのプラン</translation>
    </message>
    <message>
        <source>Compare now with later</source>
        <translation>今と後を比較</translation>
    </message>
    <message>
        <source>Unpin plan</source>
        <translation>プランの固定を解除</translation>
    </message>
    <message>
        <source>Eating a wraith corpse gives one level. This replaces your plan with one that eats it last, beside one that eats it now. It needs a monster that eats wraiths, and a target at least two levels away.</source>
        <translation>レイスの死体を食べると 1 レベル上がります。今の計画を「最後に食べる」計画に置き換え、「今食べる」計画と並べます。レイスを食べるモンスターと、2 レベル以上先の目標が必要です。</translation>
    </message>
    <message>
        <source>Keeps this plan as it is now, with its monster, game, what-ifs, victims and target. Up to four plans can be pinned.</source>
        <translation>この計画を、モンスター、ゲーム、仮定、相手、目標とともに今のまま残します。4 つまで固定できます。</translation>
    </message>
</context>
<context>
    <name>grownups::Presenter</name>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation>画面を隠す</translation>
    </message>
    <message>
        <source>Show Your Notes to Everyone</source>
        <translation>メモを全員に見せる</translation>
    </message>
    <message>
        <source>Swap the Screens</source>
        <translation>画面を入れ替える</translation>
    </message>
    <message>
        <source>The Class Sees %1</source>
        <translation>生徒に見せる画面: %1</translation>
    </message>
    <message>
        <source>Leave the lesson? The rolls of the class&apos;s own dice will be lost.</source>
        <translation>レッスンを終了しますか？ クラスが振った本物のダイスの目は失われます。</translation>
    </message>
</context>
<context>
    <name>grownups::RealDiceDialog</name>
    <message>
        <source>Real Dice</source>
        <translation>本物のダイス</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>出目</translation>
    </message>
    <message>
        <source>Type the rolls of a die that shows 1 to %1, such as 2 1 2. Or count hands: 1:4 means that four people rolled a 1.</source>
        <translation>1～%1の目があるダイスの出目を、2 1 2 のように入力します。挙手を数えてもかまいません。1:4 は、1が出た人が4人という意味です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln回の出目</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::ReportGrid</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
<context>
    <name>grownups::ReportView</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Copy or save what is shown</source>
        <translation>表示内容をコピーまたは保存</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rows.</source>
        <translation>
            <numerusform>%n行中%1行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Columns (%1 of %2)</source>
        <translation>列（%2 中 %1）</translation>
    </message>
    <message>
        <source>The search is for “%1”.</source>
        <translation>「%1」で検索しています。</translation>
    </message>
</context>
<context>
    <name>grownups::RollList</name>
    <message>
        <source>Possible rolls</source>
        <translation>ありうる出目</translation>
    </message>
</context>
<context>
    <name>grownups::RollModel</name>
    <message>
        <source>Click to choose this roll.</source>
        <translation>クリックでこの出目を選びます。</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>確実</translation>
    </message>
    <message>
        <source>Chance %1: %2 of level %3, with %4 max HP.</source>
        <translation>確率%1: レベル%3の%2、最大HP %4。</translation>
    </message>
    <message>
        <source>Chance %1: it dies on becoming %2, a species that is wiped out.</source>
        <translation>確率 %1: 根絶された種族の %2 になって死にます。</translation>
    </message>
</context>
<context>
    <name>grownups::RosterBox</name>
    <message>
        <source>Your monsters</source>
        <translation>自分のモンスター</translation>
    </message>
    <message>
        <source>Your monsters. An example becomes one of them with its first event or edit.</source>
        <translation>あなたのモンスター。例は最初の出来事か編集でここに加わります。</translation>
    </message>
</context>
<context>
    <name>grownups::RosterModel</name>
    <message>
        <source>An example</source>
        <translation>例</translation>
    </message>
    <message numerus="yes">
        <source>An example (you have %n)</source>
        <translation>
            <numerusform>例(あなたのは %n 体)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (not in this game)</source>
        <translation>%1 (このゲームには不在)</translation>
    </message>
    <message>
        <source>%1, dead</source>
        <translation>%1、死亡</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル %2</translation>
    </message>
    <message>
        <source>%1, from my game</source>
        <translation>%1（実際のゲーム）</translation>
    </message>
</context>
<context>
    <name>grownups::SightingButtons</name>
    <message>
        <source>How many kills</source>
        <translation>撃破の回数</translation>
    </message>
    <message>
        <source>For several kills at once, set their number and then the victim.</source>
        <translation>まとめて入力するには、回数を決めてから相手を選びます。</translation>
    </message>
    <message>
        <source>It killed</source>
        <translation>撃破した相手</translation>
    </message>
    <message>
        <source>What else did you see?</source>
        <translation>ほかに見たこと</translation>
    </message>
    <message>
        <source>something</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>It killed something, but you do not know what</source>
        <translation>何かを撃破したが、相手はわからない</translation>
    </message>
    <message>
        <source>other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>It killed another species</source>
        <translation>ほかの種を撃破した</translation>
    </message>
    <message>
        <source>It killed %1</source>
        <translation>%1を撃破した</translation>
    </message>
    <message>
        <source>More that you can see</source>
        <translation>ほかに記録できること</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>まだ%1</translation>
    </message>
    <message>
        <source>It grew up</source>
        <translation>成長した</translation>
    </message>
    <message>
        <source>It grew into %1 just now</source>
        <translation>たった今%1に成長した</translation>
    </message>
    <message>
        <source>Ate a wraith</source>
        <translation>レイスを食べた</translation>
    </message>
    <message>
        <source>It ate a wraith corpse</source>
        <translation>レイスの死体を食べた</translation>
    </message>
    <message>
        <source>To depth %1</source>
        <translation>階層%1へ</translation>
    </message>
    <message>
        <source>You went down to depth %1</source>
        <translation>階層%1に下りた</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>%1である</translation>
    </message>
    <message>
        <source>Type In a Stethoscope&apos;s Figures…</source>
        <translation>聴診器の数値を入力…</translation>
    </message>
    <message>
        <source>It lost a level</source>
        <translation>レベルが下がった</translation>
    </message>
    <message>
        <source>It was polymorphed into…</source>
        <translation>変化した先の形態…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln so far</source>
        <translation>
            <numerusform>これまで%Ln体</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SimulationControls</name>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Clear the runs</source>
        <translation>試行を消去</translation>
    </message>
    <message>
        <source>Each run raises this monster once, with simulated dice.</source>
        <translation>1回の試行で、模擬のサイコロを使ってこのモンスターを1度育てます。</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln runs.</source>
        <translation>
            <numerusform>%Ln回の試行後に中止しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run number %1 took %n kills.</source>
        <translation>
            <numerusform>%1回目の試行は%n回の撃破でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the most runs that can be simulated.</source>
        <translation>これ以上の試行はできません。</translation>
    </message>
    <message>
        <source>Its dice: %1.</source>
        <translation>出目: %1。</translation>
    </message>
</context>
<context>
    <name>grownups::SizeScale</name>
    <message>
        <source>The six sizes</source>
        <translation>6つの大きさ</translation>
    </message>
    <message numerus="yes">
        <source>%n species</source>
        <translation>
            <numerusform>%n種族</numerusform>
        </translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Its number in the game</source>
        <translation>ゲーム内の番号</translation>
    </message>
    <message>
        <source>Species of this size</source>
        <translation>この大きさの種</translation>
    </message>
    <message>
        <source>Forms of this monster</source>
        <translation>このモンスターの形態</translation>
    </message>
    <message>
        <source>%1 without the what-if</source>
        <translation>%1（「もしも」なし）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>grownups::SlideControls</name>
    <message>
        <source>The die shows %1</source>
        <translation>ダイスの目は%1</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>次のターン</translation>
    </message>
    <message numerus="yes">
        <source>Roll %Ln times</source>
        <translation>
            <numerusform>%Ln回振る</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Simulate %Ln runs</source>
        <translation>
            <numerusform>%Ln回試行する</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go on %Ln turns</source>
        <translation>
            <numerusform>%Lnターン進む</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>振る</translation>
    </message>
    <message>
        <source>×10</source>
        <translation>×10</translation>
    </message>
    <message>
        <source>Real dice…</source>
        <translation>本物のダイス…</translation>
    </message>
</context>
<context>
    <name>grownups::SlideControlsForm</name>
    <message>
        <source>%1: at least</source>
        <translation>%1: 最小</translation>
    </message>
    <message>
        <source>%1: at most</source>
        <translation>%1: 最大</translation>
    </message>
    <message>
        <source>What a clicker&apos;s presses do</source>
        <translation>リモコンを押したときの動作</translation>
    </message>
    <message>
        <source>1, 1, 10 makes one roll, run or turn, then another, then ten. After that the clicker goes on.</source>
        <translation>1, 1, 10 なら、ダイス・試行・ターンを1回、もう1回、次に10回進めます。そのあとはリモコンで先へ進みます。</translation>
    </message>
</context>
<context>
    <name>grownups::SlideList</name>
    <message>
        <source>Slides</source>
        <translation>スライド</translation>
    </message>
</context>
<context>
    <name>grownups::SlidePanel</name>
    <message>
        <source>Controls on the slide</source>
        <translation>スライド上の操作</translation>
    </message>
    <message>
        <source>Its monster and inputs</source>
        <translation>モンスターと入力</translation>
    </message>
    <message>
        <source>Parts of the slide</source>
        <translation>スライドの構成</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Picture and controls</source>
        <translation>図と操作</translation>
    </message>
    <message>
        <source>The slide shows</source>
        <translation>スライドの内容</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A large title</source>
        <translation>大きなタイトル</translation>
    </message>
    <message>
        <source>Words alone</source>
        <translation>文章のみ</translation>
    </message>
    <message>
        <source>Until the answer, the question hides</source>
        <translation>答えを出すまで隠すもの</translation>
    </message>
    <message>
        <source>the whole picture</source>
        <translation>図の全体</translation>
    </message>
    <message>
        <source>nothing of the picture</source>
        <translation>何も隠さない</translation>
    </message>
    <message>
        <source>the answer in the picture</source>
        <translation>図の中の答え</translation>
    </message>
    <message>
        <source>Open them in the window</source>
        <translation>ウィンドウで開く</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>スライドを表示</translation>
    </message>
    <message>
        <source>Take those of the window</source>
        <translation>ウィンドウから取り込む</translation>
    </message>
    <message>
        <source>Each slide keeps its own. To change them, open them, work on any page, come back, and take them.</source>
        <translation>スライドごとに保持されます。変更するには、開いて好きなページで作業し、ここへ戻って取り込みます。</translation>
    </message>
</context>
<context>
    <name>grownups::SlideView</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>grownups::SlideWordsForm</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>教師用メモ</translation>
    </message>
    <message>
        <source>Insert a figure into “%1”</source>
        <translation>「%1」に値を挿入</translation>
    </message>
    <message>
        <source>Insert a figure</source>
        <translation>値を挿入</translation>
    </message>
    <message>
        <source>That was not added: it would make %1 characters, and a box holds at most %2.</source>
        <translation>追加しませんでした。%1文字になりますが、1つの欄は%2文字までです。</translation>
    </message>
    <message>
        <source>A calculation</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>A word for one and for many</source>
        <translation>単数形と複数形</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>grownups::SlidesModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>grownups::SourceBar</name>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更前と変更後</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>メッセージを閉じる</translation>
    </message>
    <message>
        <source>The source cannot be read. %1</source>
        <translation>ソースを読み取れません。%1</translation>
    </message>
    <message>
        <source>The source has changed.</source>
        <translation>ソースが変更されました。</translation>
    </message>
    <message>
        <source>Reloaded.</source>
        <translation>再読み込みしました。</translation>
    </message>
    <message>
        <source>Your what-ifs went with these species, and Undo brings them back: %1.</source>
        <translation>次の種族とともに変更が失われました。「元に戻す」で復元できます：%1。</translation>
    </message>
</context>
<context>
    <name>grownups::SourceDialog</name>
    <message>
        <source>&amp;Replace that game&apos;s species</source>
        <translation>そのゲームの種族と置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add to them</source>
        <translation>そのゲームの種族に追加する(&amp;A)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s Source</source>
        <translation>バリアントのソースを開く</translation>
    </message>
    <message>
        <source>The variant&apos;s name</source>
        <translation>バリアントの名前</translation>
    </message>
    <message>
        <source>The game whose rules it follows</source>
        <translation>ルールの元にするゲーム</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Follows the rules of</source>
        <translation>ルールの元</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>%1 (has %2 of this source&apos;s %3 species)</source>
        <translation>%1（このソースの %3 種族のうち %2 種族が共通）</translation>
    </message>
</context>
<context>
    <name>grownups::SourceWatch</name>
    <message>
        <source>Reload the source</source>
        <translation>ソースを再読み込み</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesBrowser</name>
    <message>
        <source>Search species</source>
        <translation>種族を検索</translation>
    </message>
    <message>
        <source>A name, part of one, or a map symbol such as d</source>
        <translation>名前、その一部、またはdなどのマップシンボル</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message numerus="yes">
        <source>Search %n species</source>
        <translation>
            <numerusform>%n種族を検索</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has nothing like “%1”.</source>
        <translation>このゲームに「%1」に似たものはありません。</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesListModel</name>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Click a heading to sort</source>
        <translation>見出しをクリックで並べ替え</translation>
    </message>
    <message>
        <source>The species&apos; base level</source>
        <translation>種族の基本レベル</translation>
    </message>
    <message>
        <source>The level at which kills stop raising it, through all its forms</source>
        <translation>全形態を通じて、撃破では上がらなくなるレベル</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesTab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>More for this species</source>
        <translation>この種族のその他の操作</translation>
    </message>
    <message>
        <source>Other ways to grow</source>
        <translation>ほかの成長のしかた</translation>
    </message>
    <message>
        <source>A few species grow into something else if they are female, or if the level comes by magic.</source>
        <translation>雌の場合や、魔法でレベルが上がった場合に、別のものに成長する種族もあります。</translation>
    </message>
    <message>
        <source>Limits, and why</source>
        <translation>限界とその理由</translation>
    </message>
    <message>
        <source>Newborns</source>
        <translation>新しい個体</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>能力値</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Traits and resistances</source>
        <translation>特性と耐性</translation>
    </message>
    <message>
        <source>Symbol and names</source>
        <translation>シンボルと名前</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesTables</name>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>フィルター（%1）</translation>
    </message>
    <message>
        <source>Where each species stops growing</source>
        <translation>各種族の成長が止まるところ</translation>
    </message>
    <message>
        <source>How far each family grows</source>
        <translation>各系統がどこまで育つか</translation>
    </message>
    <message>
        <source>What grows into what</source>
        <translation>何が何に育つか</translation>
    </message>
    <message>
        <source>What each species&apos; body allows</source>
        <translation>各種族の体でできること</translation>
    </message>
    <message>
        <source>The game&apos;s figures for each species</source>
        <translation>各種族のゲーム内の数値</translation>
    </message>
</context>
<context>
    <name>grownups::TablesPage</name>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Compare games</source>
        <translation>ゲーム比較</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Differs from the wiki</source>
        <translation>Wikiとの違い</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Growth pairs</source>
        <translation>成長の組</translation>
    </message>
</context>
<context>
    <name>grownups::TeacherScreen</name>
    <message>
        <source>The class sees a blank screen.</source>
        <translation>生徒の画面には何も映っていません。</translation>
    </message>
    <message>
        <source>Teacher&apos;s Screen</source>
        <translation>教師用画面</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>教師用メモ</translation>
    </message>
    <message>
        <source>The answer and your notes</source>
        <translation>答えとメモ</translation>
    </message>
    <message>
        <source>The answer, which the class does not see yet</source>
        <translation>答え（生徒にはまだ見えません）</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>次のスライド</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>これが最後のスライドです。</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 min</source>
        <translation>%1 · %3分中%2分</translation>
    </message>
    <message>
        <source>%1 · %2 min</source>
        <translation>%1 · %2分</translation>
    </message>
</context>
<context>
    <name>grownups::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Show your slides, or else this view, on the whole screen (F5)</source>
        <translation>スライド、なければこの表示を全画面で見せます (F5)</translation>
    </message>
</context>
<context>
    <name>grownups::TransitionModel</name>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1から%2へ: %3</translation>
    </message>
    <message>
        <source>Level %1, %2 HP</source>
        <translation>レベル%1、HP %2</translation>
    </message>
    <message>
        <source>The picture ends here, so this state leads only to itself.</source>
        <translation>図はここで終わるため、この状態は自分自身にしか移りません。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
</context>
<context>
    <name>grownups::VerdictModel</name>
    <message>
        <source>Topic</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>%1 without the what-if</source>
        <translation>%1（「もしも」なし）</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1
Without the what-if: %2</source>
        <translation>%1
「もしも」なし: %2</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（元は%2）</translation>
    </message>
</context>
<context>
    <name>grownups::VerdictTable</name>
    <message>
        <source>What its body allows</source>
        <translation>体でできること</translation>
    </message>
</context>
<context>
    <name>grownups::WorkNotice</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>grownups::Worker</name>
    <message>
        <source>There is not enough memory to work this out.</source>
        <translation>計算に必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>A fault in Grownups kept it from working this out (%1).</source>
        <translation>Grownups の不具合により計算できませんでした（%1）。</translation>
    </message>
</context>
</TS>
