"""A small bot that uses every part of Discord that the simulator offers, and can misbehave to order."""

import contextlib
import io

import discord
from discord import app_commands, ui
from discord.ext import commands, tasks

from rules.core.say import Refusal


class Hit(ui.DynamicItem[ui.Button], template=r"hit:(?P<target>\w+)"):
    def __init__(self, target):
        super().__init__(ui.Button(label=f"Hit {target}", custom_id=f"hit:{target}"))
        self.target = target

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["target"])

    async def callback(self, interaction):
        if self.target == "bug":
            raise ZeroDivisionError
        await interaction.response.edit_message(view=None)
        await interaction.followup.send(f"{interaction.user.mention} hits **{self.target}**")


class Pick(ui.View):
    @ui.select(options=[discord.SelectOption(label=name, value=name[0]) for name in ("Sword", "Axe")])
    async def weapon(self, interaction, menu):
        await interaction.response.edit_message(content=f"took {menu.values}")

    @ui.select(cls=ui.UserSelect)
    async def friend(self, interaction, menu):
        await interaction.response.edit_message(content=f"with {menu.values[0].display_name}")


class Sheet(ui.Modal, title="New sheet"):
    name = ui.Label(text="Your name", component=ui.TextInput())
    body = ui.Label(text="Body", component=ui.TextInput(default="3"))
    clan = ui.Label(text="Clan", component=ui.Select(options=[discord.SelectOption(label="Wolf", value="w")]))

    async def on_submit(self, interaction):
        name, body, clan = self.name.component, self.body.component, self.clan.component
        await interaction.response.send_message(f"{name.value} {body.value} {clan.values}")


class Toy(commands.GroupCog, name="toy"):
    def __init__(self, bot):
        self.bot = bot

    @app_commands.command()
    async def fight(self, interaction, target: str):
        view = ui.View(timeout=None).add_item(Hit(target))
        embed = discord.Embed(title="Round 1").add_field(name="Life", value="7")
        await interaction.response.send_message("Fight!", embed=embed, view=view)

    @fight.autocomplete("target")
    async def targets(self, interaction, typed):
        return [app_commands.Choice(name=f"Orc {n}", value=f"orc{n}") for n in range(int(typed))]

    @app_commands.command()
    async def locale(self, interaction):
        await interaction.response.send_message(f"{interaction.locale} {interaction.guild_locale}")

    @app_commands.command()
    async def pick(self, interaction):
        await interaction.response.send_message("Pick", view=Pick(), ephemeral=True)

    @app_commands.command()
    async def sheet(self, interaction):
        await interaction.response.send_modal(Sheet())

    @app_commands.command()
    async def copy(self, interaction, file: discord.Attachment, times: int = 1):
        await interaction.response.defer(ephemeral=True)
        data = io.BytesIO(await file.read() * times)
        with contextlib.suppress(discord.HTTPException):
            await interaction.followup.send(file=discord.File(data, file.filename))

    @app_commands.command()
    async def speak(self, interaction, name: str):
        await interaction.response.send_message("…", ephemeral=True)
        webhook = await interaction.channel.parent.create_webhook(name="Toy")
        await webhook.send("Salve", username=name, thread=interaction.channel, wait=True)

    @app_commands.command()
    async def misbehave(self, interaction, how: str):
        match how:
            case "refuse":
                raise Refusal("name-none", typed="x")
            case "raise":
                raise ZeroDivisionError
            case "think":
                await interaction.response.defer()
            case "twice":
                await interaction.response.send_message("…", ephemeral=True)
                for _ in range(2):
                    await interaction.channel.send("card", nonce="same")
            case "rows":
                button = {"type": 2, "style": 1, "label": "x"}
                rows = [{"type": 1, "components": [button | {"custom_id": str(n)}]} for n in range(6)]
                route = discord.http.Route("POST", f"/channels/{interaction.channel_id}/messages")
                with contextlib.suppress(discord.HTTPException):
                    await self.bot.http.request(route, json={"components": rows})

    async def cog_app_command_error(self, interaction, error):
        await interaction.response.send_message("No.", ephemeral=True)


class Italian(app_commands.Translator):
    async def translate(self, string, locale, context):
        words = {"toy": "gioco", "fight": "combatti", "target": "bersaglio"}
        return words.get(string.message) if locale is discord.Locale.italian else None


class ToyBot(commands.AutoShardedBot):
    def __init__(self):
        intents = discord.Intents.default() | discord.Intents(message_content=True)
        super().__init__(commands.when_mentioned, intents=intents)
        self.heard = []

    async def setup_hook(self):
        self.add_dynamic_items(Hit)
        await self.add_cog(Toy(self))
        await self.tree.set_translator(Italian())
        await self.tree.sync()
        self.chime.start()

    async def on_message(self, message):
        self.heard.append(message)

    @tasks.loop(hours=1)
    async def chime(self):
        if self.chime.current_loop:
            await self.guilds[0].text_channels[0].send(f"{discord.utils.utcnow():%H:%M}")
