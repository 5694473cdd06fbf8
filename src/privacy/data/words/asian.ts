import type { Vocabulary } from './vocabulary.ts';

/** Simplified and traditional. */
export const CHINESE: Vocabulary = {
  services: `心理(援助|咨询|諮詢|諮商|辅导|輔導|热线|熱線|危机|危機), (求助|援助|妇女|婦女|青少年|儿童|兒童|情绪|情緒|保护|保護|安心|关怀|關懷).?.?(热线|熱線|专线|專線),
    危[机機](干预|干預|介入), 生命[线線], 撒[玛瑪]利[亚亞], 情[绪緒]支援, 未成年人保护`,
  troubles: `自[杀殺], 自[残殘], 自[伤傷], [轻輕]生, 不想活, 想死(?!你), 想消失, 活不下去, 活[着著].?.?意[思义義], 割腕, 家暴, 家庭暴力, 虐待, 性侵, 性[骚騷][扰擾],
    霸凌, 欺凌, 被欺[负負], (爸|妈|媽|父母|父亲|母亲|老师|老師).?.?[打骂罵]我, 我[好很](害怕|怕|难过|難過|孤独|孤單|痛苦), 心理健康, 精神健康, [抑忧憂][郁鬱]症, [厌厭]食`,
  subjects: '[抑忧憂][郁鬱], 焦[虑慮], [怀懷]孕, 同性[恋戀], 出[柜櫃], [强強][奸姦暴], 暴力, 心理, 救救我',
  hints: '[热熱][线線], [专專][线線]',
  offers: '求助, [帮幫]助, 援助, 支援, [预預]防, 防治, [咨諮][询詢], [辅輔][导導]',
  callers: '青少年, [儿兒]童, [妇婦]女, 公益, 保密',
  exits: '快速(离开|離開|退出)',
  searches: '搜索, 搜尋, 查询, 查詢',
};

export const JAPANESE: Vocabulary = {
  services: `いのちの電話, いのちsos, チャイルドライン, よりそいホットライン, 児童相談所, (悩み|こころの?|心の|いじめ|子どもの?|こども|dv|女性|人権).?.?相談,
    子(供|ども)のsos, 子(供|ども)sos, ヘルプライン`,
  troubles: `死にたい, しにたい, 消えたい, 生きるのが(つらい|辛い), 生きていたくない, 自傷, リスカ, リストカット, いじめ, 殴られ, 叩かれ, 性(暴力|被害),
    (親|父|母|家)(さん)?が(怖い|こわい), (学校に行き|家に帰り)たくない, うつ病, 摂食障害, メンタルヘルス, パニック(障害|発作)`,
  subjects: '悩み, 不安, つらい, 寂しい, 妊娠, 不登校, ひきこもり, 家出, 助けて$, カウンセリング',
  hints: 'ホットライン, 相談(窓口|ダイヤル), 電話相談',
  offers: '相談, 支援, 予防, 対策',
  callers: '子ども, こども, 若者, 女性, 匿名',
  exits: '(すぐに?|緊急)(閉じる|退出|離脱), クイックエスケープ',
  searches: '検索',
};

export const KOREAN: Vocabulary = {
  services:
    '생명의 ?전화, (청소년|위기|심리|고민) ?(사이버 ?)?상담, 여성 ?긴급 ?전화, 청소년 ?전화, 정신 ?건강 ?복지, 아동 ?보호',
  troubles:
    '자살, 자해, 죽고 ?싶, 살기 ?싫, 사라지고 ?싶, (가정|학교|성|데이트) ?폭력, 학대, 왕따, 따돌림, 성추행, (아빠|엄마|부모님)[가이] ~때[려리], 우울증, 정신 ?건강, 공황',
  subjects: '우울, 불안, 임신, 가출, 외로워, 무서워, 힘들어, 폭력, 성소수자, 도와주세요$',
  hints: '핫라인, 상담 ?(전화|센터), 쉼터',
  offers: '상담, 예방, 도움, 지원',
  callers: '청소년, 아동, 여성, 익명',
  exits: '(빠른|긴급) ?(나가기|탈출|종료)',
  searches: '검색',
};

/** Thai, Vietnamese, Indonesian, Malay and Filipino. Without its accents "tự tử" is also "slowly", so it never stands alone. */
export const SOUTHEAST: Vocabulary = {
  services: `สายด่วน(สุขภาพจิต|เด็ก), สายเด็ก, สะมาริตันส์, bảo vệ trẻ em, (tư vấn|hỗ trợ|tham vấn) tâm lý, talian (kasih|heal), perlindungan anak,
    (layanan|bantuan) (konseling|psikolog*), bantay bata`,
  troubles: `ฆ่าตัวตาย, อยากตาย, ไม่อยาก(อยู่|มีชีวิต), ทำร้ายตัวเอง, ซึมเศร้า, สุขภาพจิต, ล่วงละเมิด, ข่มขืน, ความรุนแรงในครอบครัว, (พ่อ|แม่)ตี, (โดน|ถูก)(แกล้ง|บูลลี่|ทำร้าย),
    (muốn|chống|ý định) tự tử, tự sát, muốn chết, không muốn sống, trầm cảm, bạo (lực (gia đình|học đường|giới)|hành), xâm hại, bị (bắt nạt|(bố|mẹ|ba) đánh),
    bunuh diri, (ingin|pengen|mau|nak) mati, melukai diri, kdrt, perundungan, di ?bull?[iy], dipukul*, pelecehan, kes[ei]hatan (mental|jiwa),
    kekerasan (seksual|terhadap), (aku|saya) (takut|sedih|kesepian), magpakamatay, gusto ko ~mamatay, ayoko ~mabuhay, sinasaktan ako`,
  subjects:
    'ความรุนแรง, ตั้งครรภ์, วิตกกังวล, lo âu, mang thai, depresi, kemurungan, kekerasan, keganasan, hamil, konseling, kaunseling, buntis',
  hints: 'สายด่วน, đường dây nóng, tổng đài, talian',
  offers: 'ช่วยเหลือ, ปรึกษา, hỗ trợ, tư vấn, bantuan, dukungan, pencegahan, tulong',
  callers: 'เด็ก, เยาวชน, trẻ em, phụ nữ, anak, remaja, perempuan',
  exits: 'ออกด่วน, thoát nhanh, keluar cepat',
  searches: 'ค้นหา, tìm kiếm, cari, carian, pencarian, penelusuran, maghanap',
};

/** Hindi, also in Latin letters, Bengali, Tamil and Telugu. */
export const SOUTH: Vocabulary = {
  services: 'हेल्पलाइन, चाइल्ड ?लाइन, टेली मानस, tele ?manas, হেল্পলাইন, உதவி எண்',
  troubles: `आत्महत्या, खुदकुशी, मरना (चाहत*|है), जीना नहीं, (मुझे|पापा) ~मारत*, डर लग*, घरेलू हिंसा, यौन (शोषण|उत्पीड़न), मानसिक स्वास्थ्य, marna (hai|chaht*),
    jeena nahi*, khudkushi, আত্মহত্যা*, মরে যেতে, মরতে চাই, বাঁচতে চাই না, নির্যাতন*, মানসিক স্বাস্থ্য*, தற்கொலை*, ఆత్మహత్య*`,
  subjects: 'अवसाद, डिप्रेशन, हिंसा, गर्भवती, বিষণ্ণতা, மன அழுத்த*',
  hints: 'हॉटलाइन, হটলাইন',
  offers: 'मदद, सहायता, परामर्श, সাহায্য, সহায়তা, உதவி',
  callers: 'बच्चों, महिला*, শিশু*',
  exits: 'तुरंत बाहर',
  searches: 'खोज*, অনুসন্ধান, தேடு*',
};

/** Arabic, Persian, Urdu and Hebrew. */
export const WESTERN: Vocabulary = {
  services: `خط (ال)?(مساعدة|نجدة|دعم|مساندة|حماية), دعم (ال)?نفسي, حماية الطفل, اورژانس اجتماعی, صدای مشاور, ہیلپ لائن, עזרה ראשונה נפשית,
    (סיוע|תמיכה) (נפשי|רגשי), (קו|מרכז) (ה)?סיוע`,
  troubles: `انتحار(?!ي), أنتحر, (أريد|بدي|عايز|عايزة|أبغى) (أن )?(ال|أ)موت, لا أريد (أن أعيش|العيش), أقتل نفسي, إيذاء (النفس|نفسي), [يت]ضربني, أنا (خائف|حزين),
    عنف (ال)?(أسري|منزلي), تحرش, تنمر, اغتصاب, صحة (ال)?نفسية, خودکشی, خودزنی, خوام بمیرم, خواهم بمیرم, کتکم, کودک ?آزاری, خشونت خانگی, مرنا چاہت,
    התאבד, אובדנ, רוצה למות, פגיעה (עצמית|מינית), מרביץ לי, אני (מפחד|בודד), אלימות במשפחה, בריאות הנפש, בריונות`,
  subjects: 'اكتئاب, العنف, القلق, أنا حامل, افسردگی, اضطراب, דיכאון, חרדה, אלימות, מצוקה',
  hints: 'خط (ال)?ساخن, קו חם',
  offers: 'مساعدة, دعم, استشار, مشاوره, کمک, עזרה, סיוע, תמיכה',
  callers: 'أطفال, نساء, کودکان, נוער, ילדים',
  exits: 'خروج (ال)?سريع, יציאה מהירה',
  searches: 'بحث, جستجو, חיפוש',
};
