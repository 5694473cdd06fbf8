// Where people search, ask an assistant, or reach one site through another. Model-written.
// Each is a pattern for the start of `site/path`, after any subdomains. `.*` stands for any country's ending.

export const SEARCH_ENGINES = `
  google.*/(search|webhp|imgres|$) bing.com/ duckduckgo.com/ search.yahoo.*/ search.brave.com/ ecosia.org/ startpage.com/
  qwant.com/ qwantjunior.com/ kagi.com/ mojeek.com/ swisscows.com/ metager.*/ presearch.com/ ask.com/ dogpile.com/
  search.aol.com/ yandex.*/(search|images|video|$) ya.ru/ go.mail.ru/ baidu.com/(s|$) sogou.com/ so.com/ sm.cn/
  search.naver.com/ search.daum.net/ search.seznam.cz/ coccoc.com/search kiddle.co/ kidzsearch.com/ fragfinn.de/
  oceanhero.today/ lilo.org/ wolframalpha.com/input youtube.com/results
`;

export const ASSISTANTS = `
  chatgpt.com/ chat.openai.com/ claude.ai/ gemini.google.com/ aistudio.google.com/ notebooklm.google.com/
  copilot.microsoft.com/ copilot.com/ copilot.cloud.microsoft/ m365.cloud.microsoft/chat github.com/copilot
  perplexity.ai/ meta.ai/ grok.com/ (x|twitter).com/i/grok deepseek.com/ chat.mistral.ai/ poe.com/ pi.ai/ you.com/
  duck.ai/ character.ai/ replika.(ai|com)/ chai-research.com/ janitorai.com/ talkie-ai.com/ polybuzz.ai/ nomi.ai/
  kindroid.ai/ huggingface.co/chat lumo.proton.me/ venice.ai/ deepai.org/chat openrouter.ai/chat lmarena.ai/
  phind.com/ khanmigo.ai/ qwen.ai/ qianwen.com/ tongyi.(com|aliyun.com)/ kimi.(com|ai|moonshot.cn)/ doubao.com/
  (yiyan|chat).baidu.com/ yuanbao.tencent.com/ chatglm.cn/ z.ai/ wrtn.ai/ clova-x.naver.com/ alice.yandex.*/ giga.chat/
`;

/** Redirectors, translators, archives and caches: the rest of their address names the page that they show. */
export const CARRIERS = `
  google.*/(url|amp/) translate.google.*/ (translate|webcache).googleusercontent.com/ bing.com/(ck|translator)
  translatetheweb.com/ microsofttranslator.com/ translate.yandex.*/ translated.turbopages.org/ fanyi.baidu.com/
  papago.naver.(com|net)/ web.archive.org/ archive.(today|ph|is|li|vn|md|fo)/ webarchive.[^/]+/ archive-it.org/
  ghostarchive.org/ arquivo.pt/ cdn.ampproject.org/ (l|lm).(facebook|instagram|messenger|threads).(com|net)/
  youtube.com/redirect duckduckgo.com/l/ r.search.yahoo.com/ out.reddit.com/ safelinks.protection.outlook.com/
  urldefense.[^/]+/ steamcommunity.com/linkfilter vk.com/away href.li/ 12ft.io/ r.jina.ai/
  (l|link|links|out|go|click|redirect|proxy|translate|archive).[^/]+/
  [^/]+/(url|out|away|link|goto|redir|redirect|proxy|translate|cache)([./]|$)
`;

/** Parameters that hold a search on most sites that use them. */
export const SEARCH_PARAMETERS = `
  q qs qry oq as_q query[a-z_]* [a-z_-]*search[a-z_-]* keywords? kw wd word terms? prompt question suche busca buscar
  recherche zoek szukaj _nkw
`;

/** Parameters that hold a search on some sites, and a page or a tracking code on others. */
export const LOOSE_PARAMETERS = 'p s k text';

export const SEARCH_PATHS = `
  search searchresults search[_-]results? results suche suchen buscar busca busqueda pesquisa recherche ricerca cerca
  zoeken szukaj hledat sok haku arama poisk
`;
