use club::{Roster, System, Tournament};
use qilu::Language;

use crate::data;

pub fn names(list: impl AsRef<[u8]>) -> String {
    Roster::read(list.as_ref()).map_or_else(|error| error.to_string(), |it| it.names().join("|"))
}

#[test]
fn a_list_reads_the_same_however_it_was_typed_or_saved() {
    for list in [
        "张三\n李四\n王小五",
        "\u{feff} 张三 \r\n\r\n李四\r\n王小五\r\n",
        "张三、李四、王小五",
        "张三，李四，王小五",
        "张三 李四　王小五",
        "三年级名单\n1. 张三\n2、李四\n（3）王小五\n合计：3人",
        "1\t张三\t男\n2\t李四\t男\n3\t王小五\t女",
        "1 张三\n2 李四\n3 王小五",
        "春季赛,,\n序号,姓 名,家长\n1,张三,张大\n2,李四,李大\n3,王小五,王大\n4,,",
        "sep=;\nNo;\"NAME\"\n1;张三\n2;李四\n3;王小五",
        "序号,姓名,序号,姓名\n1,张三,2,李四\n3,王小五,,",
    ] {
        assert_eq!(names(list), "张三|李四|王小五", "{list}");
    }
    assert_eq!(names(b"\xd0\xd5\xc3\xfb\r\n\xd5\xc5\xc8\xfd\r\n\xc0\xee\xcb\xc4"), "张三|李四");
    assert_eq!(
        names("\u{feff}张三\n李四".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        "张三|李四"
    );
    assert_eq!(names("No,Name\n1,3 班\n2,4 班"), "3 班|4 班");
    assert_eq!(names("Surname,First name\nLee,Ann\nLee,Bo"), "Ann Lee|Bo Lee");
    assert_eq!(names("Name\n\"Lee, Ann\"\n张　三"), "Lee, Ann|张 三");
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    assert!(names("张三,李四\n王五,赵六").contains("which column"));
    assert!(names("序号,班级\n1,一班\n2,二班\n3,一班\n4,二班").contains("which column"));
    assert!(names("Ann\n\nBo\nANN").starts_with("line 4: `ANN` is on line 1 too"));
    assert!(names("Ann\n\"Bo\nCy").starts_with("line 2: a quotation mark"));
    assert!(names(b"\xd0\xcf\x11\xe0").contains(".xlsx"));
    assert!(names(b"PK\x03\x04 torn").contains(".xlsx"));
    assert!(names("\n").contains("no names"));
    assert!(names((0..501).map(|it| format!("p{it}\n")).collect::<String>()).contains("500"));
    assert!(names(vec![b'a'; Roster::MAX_BYTES + 1]).contains("limit"));
}

#[test]
fn exported_names_stay_text_and_read_back() {
    let list = ["=1+1", "+86", "@me", "007", "3-1", "TRUE", "a,\"b\"", "<i>&_x0041_", "张三"];
    let sheet = Tournament::new("", "shuqi".parse().unwrap(), System::Swiss, &list, 0)
        .unwrap()
        .standings_sheet();
    let csv = String::from_utf8(sheet.to_csv(Language::Chinese)).unwrap();
    assert!(csv.starts_with("\u{feff}名次,姓名,") && csv.contains("\r\n1,张三,0,"));
    assert!(list[..6].iter().all(|name| csv.contains(&format!(",'{name},"))), "{csv}");
    assert_eq!(names(csv), list.join("|"));
    assert_eq!(names(sheet.to_workbook(Language::English)), list.join("|"));
}

#[test]
fn headings_are_no_players() {
    assert_eq!(names(data("names-heading.txt")), "王小明|李红|张伟");
    assert_eq!(Roster::read(&data("names-heading.txt")).unwrap().notices().len(), 1);
    for heading in ["数棋小组", "三（2）班", "Participants", "四年级\n参赛人员", "姓名"]
    {
        assert_eq!(names(format!("{heading}\n王小明\n李红\n张伟")), "王小明|李红|张伟");
    }
    let classes = Roster::read("三1班\n甲一\n乙二\n三2班\n丙三".as_bytes()).unwrap();
    assert_eq!((classes.names().len(), classes.notices().len()), (3, 2));
    assert_eq!(names("三年级名单\n甲同学\n乙同学"), "甲同学|乙同学");
    assert_eq!(
        names("参赛名单\n第一小学\n第二小学\n第三小学\n教师队"),
        "第一小学|第二小学|第三小学|教师队"
    );
    assert_eq!(names("三1班\n三2班\n教师队"), "三1班|三2班|教师队");
    assert_eq!(names("Ann (class 3)\nAnn (class 4)\nBo"), "Ann (class 3)|Ann (class 4)|Bo");
}

#[test]
fn names_stay_whole() {
    assert_eq!(names(data("names-comma.txt")), "Smith, Ann|Jones, Bob|Young, Cy");
    assert_eq!(names("Lee, Ann\nLee, Bo\nKim, Cy"), "Lee, Ann|Lee, Bo|Kim, Cy");
    assert_eq!(names("Name, Team\nAnn, Lions\nBo, Tigers"), "Ann|Bo");
    assert_eq!(names("Name\nAnn\n\"Mary\nJones\""), "Ann|Mary Jones");
    assert_eq!(names("Иван Петров\nАнна Орлова"), "Иван Петров|Анна Орлова");
    for top in ["", "姓名\n"] {
        assert_eq!(names(format!("{top}欧阳 娜娜\n王 小明\n李红")), "欧阳 娜娜|王 小明|李红");
        assert_eq!(names(format!("{top}张三 李四 王五")), "张三|李四|王五");
        assert_eq!(names(format!("{top}张三,男\n李四,女")), "张三|李四");
    }
}

#[test]
fn a_guessed_encoding_and_a_line_that_does_not_fit_are_named() {
    let notices = |roster: &Roster| {
        format!("{:?}", Vec::from_iter(roster.notices().iter().map(|it| it.to_string())))
    };
    for (file, expected, encoding) in [
        ("names-gbk.csv", "王小明|李红|唐磊|张伟", "gb"),
        ("names-big5.csv", "王偉|陳靜|林志明", "big5"),
    ] {
        assert_eq!(names(data(file)), expected);
        assert!(notices(&Roster::read(&data(file)).unwrap()).to_lowercase().contains(encoding));
    }
    let told =
        |label: &str| Roster::read_with_encoding(b"Ann\nPawe\xb3", label.parse().ok()).unwrap();
    assert_eq!(
        (&*told("windows-1250").names()[1], told("windows-1250").notices()),
        ("Paweł", &[][..])
    );
    assert!(notices(&told("utf-8")).contains("line 2"));
}

#[test]
fn groups_titles_footers_and_placeholders_are_left_out_with_a_notice() {
    let check = |list: String, notices: usize| {
        assert_eq!(names(&list), "张三|李四", "{list}");
        assert_eq!(Roster::read(list.as_bytes()).unwrap().notices().len(), notices, "{list}");
    };
    for (first, second) in [
        ("第一组", "第二组"),
        ("男生", "女生："),
        ("Boys", "Girls"),
        ("Class 3B", "Class 4A"),
        ("三2班", "三(3)班"),
    ] {
        check(format!("{first}\n张三\n{second}\n李四"), 2);
    }
    for title in ["Spring Open 2026", "象棋队", "2026年3月1日", "指导老师：王老师"] {
        check(format!("{title}\n张三\n李四"), 1);
    }
    for last in [
        "2026年3月1日",
        "March 1, 2026",
        "共2人",
        "指导老师：王老师",
        "-",
        "/",
        "无",
        "N/A",
        "#NV",
        "#ЗНАЧ!",
        "#¡REF!",
        "0.00",
    ] {
        check(format!("姓名\n张三\n李四\n\"{last}\""), 1);
        check(format!("张三\n李四\n\"{last}\""), 1);
    }
    check("第一组：张三\n第二组：李四".into(), 0);
    assert_eq!(names("王学生\n李四\n张三"), "王学生|李四|张三");
    assert_eq!(names("Ann 2015\nAnn 2016\nBo"), "Ann 2015|Ann 2016|Bo");
}

#[test]
fn a_comma_that_may_part_two_names_is_named() {
    let roster = Roster::read(b"Ann, Bob\nCy, Di").unwrap();
    assert!(
        roster.notices()[0].to_string().starts_with("line 1: `Ann, Bob` is taken for one name")
    );
    assert_eq!(Roster::read(&data("names-comma.txt")).unwrap().notices(), []);
}

#[test]
fn the_fence_of_a_pasted_block_is_nobody() {
    let roster = Roster::read(b"```csv\nName\nAnn Lee\nBob Wu\n```").unwrap();
    assert_eq!(roster.names(), ["Ann Lee", "Bob Wu"]);
}
