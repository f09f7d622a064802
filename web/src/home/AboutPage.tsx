import { t as app } from "../app/text";
import { site } from "../status/site";
import { Page } from "../ui/Page";
import { t } from "./text";

const TOPICS = ["names", "words", "privacy", "made"] as const;

// Its licence asks for these words, as they stand.
const CRYPTICS_NOTICE = [
  "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.",
  "The following restriction is placed on the use of this publication: if The UK Advanced Cryptics Dictionary is used in a software package or redistributed in any form, the copyright notice must be prominently displayed and the text of this document must be included verbatim.",
  "There are no other restrictions: I would like to see the list distributed as widely as possible.",
];

export default function AboutPage() {
  const version = site.value?.version;
  return (
    <Page title={app("nav.about")} lead={t("about.lead")}>
      <div class="card stack">
        {TOPICS.map((topic) => (
          <section key={topic} class="tight-stack">
            <h2>{t(`about.${topic}`)}</h2>
            <p>{t(`about.${topic}Text`)}</p>
            {topic === "words" && (
              <blockquote class="tight-stack about-notice" lang="en">
                <h3>UK Advanced Cryptics Dictionary</h3>
                {CRYPTICS_NOTICE.map((text) => (
                  <p key={text}>{text}</p>
                ))}
              </blockquote>
            )}
          </section>
        ))}
        <ul class="tight-stack">
          {["Fraunces", "Figtree"].map((font) => (
            <li key={font}>
              <a href={`/licences/${font.toLowerCase()}.txt`}>{t("about.fontLicence", { font })}</a>
            </li>
          ))}
          <li>
            <a href="/licences/packages.txt">{t("about.licences")}</a>
          </li>
        </ul>
      </div>
      {version && <p class="small muted">{t("about.version", { version })}</p>}
    </Page>
  );
}
